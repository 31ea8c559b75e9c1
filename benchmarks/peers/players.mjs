// The players, for `node players.mjs KIND URL`. It takes a JSON order on each line of input, and answers with a line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { SEATS } from "./rules.mjs";
import { TABLES } from "./tables.mjs";

const [kind, url] = process.argv.slice(2);
const OPENED_AT_ONCE = 8;
const PING_MS = 4000;
const rooms = [];
const sleepUntil = (moment) => sleep(Math.max(0, moment - performance.now()));

class Room {
  states = [];
  waiting = null;

  async open() {
    this.table = await TABLES[kind](url, (seat, state) => this.see(seat, state));
    await this.allSee(0, this.table.start);
    return this;
  }

  see(seat, state) {
    const { waiting } = this;
    this.states[seat] = state;
    if (seat === waiting.mover) waiting.answered = performance.now();
    if (--waiting.left === 0) waiting.resolve(waiting.answered);
  }

  /** Resolves when every seat has its new state, to the time at which the mover had theirs. */
  allSee(mover, send) {
    return new Promise((resolve) => {
      this.waiting = { mover, left: SEATS.length, resolve };
      send();
    });
  }

  /** One random move. After the last of a game the host deals again. */
  async move() {
    const [seat] = this.states[0].to_act;
    const { legal } = this.states[seat];
    const action = legal[Math.floor(Math.random() * legal.length)];
    const answered = await this.allSee(seat, () => this.table.act(seat, action));
    if (this.states[0].outcome) await this.allSee(0, this.table.start);
    return answered;
  }
}

/** A move is due every `pace` seconds, and its delay counts from then. At pace 0 each follows the last at once. */
async function play({ seconds, pace, pings }) {
  const began = performance.now();
  const end = began + seconds * 1000;
  const delays = [];
  async function moving(room) {
    for (let due = began + Math.random() * pace * 1000; due < end; due = pace ? due + pace * 1000 : performance.now()) {
      if (pace) await sleepUntil(due);
      const sent = Math.min(due, performance.now());
      delays.push((await room.move()) - sent);
    }
  }
  async function pinging(room, seat) {
    for (let due = began + Math.random() * PING_MS; due < end; due += PING_MS) {
      await sleepUntil(due);
      room.table.ping(seat);
    }
  }
  const pingers = pings ? rooms.flatMap((room) => SEATS.map((seat) => pinging(room, seat))) : [];
  await Promise.all([...rooms.map(moving), ...pingers]);
  return { seconds: (performance.now() - began) / 1000, delays };
}

async function open({ count }) {
  let left = count - rooms.length;
  async function opening() {
    while (left-- > 0) rooms.push(await new Room().open());
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opening));
}

function close() {
  for (const room of rooms.splice(0)) room.table.close();
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  console.log(JSON.stringify((await { open, play, close }[order.do](order)) ?? {}));
}
process.exit();
