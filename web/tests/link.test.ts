import { describe, expect, test, vi } from "vitest";
import { keepUnanswered, withId } from "../src/shell/link/outbox";
import { RoomLink } from "../src/shell/link/RoomLink";
import type { StateFrame } from "../src/shell/types.gen";
import { toast } from "../src/shell/ui/Toasts";
import { schoolWording } from "../src/shell/wording";
import { stored } from "./browser";
import { FakeSocket, newestSocket, refuseBoth } from "./sockets";

const MOVE = { type: "act", action: { type: "wait" } } as const;
const ILLEGAL = { type: "error", code: "illegal_action", message: "It is not your turn." };

function state(fields: object = {}, room: object = {}) {
  const inPlay = { phase: "playing", match_number: 1, tables: [], ...room };
  return { type: "state", room: inPlay, seat: 0, seats: [0], view: { turn: 0 }, notes: {}, now: 0, ...fields };
}

/** Returns a link whose socket has opened and been sent these frames, or else one state. */
function joined(...frames: object[]) {
  const link = new RoomLink("ABCD", "ada");
  const socket = newestSocket().accept();
  for (const frame of frames.length ? frames : [state()]) socket.deliver(frame);
  return { link, socket };
}

function reconnect(): FakeSocket {
  newestSocket().drop();
  vi.advanceTimersByTime(2500);
  return newestSocket().accept();
}

const commandsOn = (socket: FakeSocket) => socket.sent.filter((frame) => frame.id);
const answer = (socket: FakeSocket, frame: object) => socket.deliver({ ...frame, id: commandsOn(socket).pop()?.id });
const viewsOf = (link: RoomLink) => Object.values(link.bySeat.value).map(({ seat, view }) => [seat, view]);

describe("connecting", () => {
  test("it says hello under the server's sub-path, and is online once a state has come", () => {
    const link = new RoomLink("ABCD", "ada");
    const socket = newestSocket().accept();
    expect(socket.url).toBe("ws://party.test/night/api/rooms/ABCD/ws");
    expect(socket.sent).toEqual([{ type: "hello", token: "ada", ticks: true, patches: true, tv: false }]);
    expect(link.online.value).toBe(false);
    socket.deliver(state());
    expect(link.online.value).toBe(true);
    socket.drop();
    expect(link.online.value).toBe(false);
  });

  test("after four tries in which nothing opens, it says so", () => {
    const link = new RoomLink("ABCD", null);
    for (let tries = 0; tries < 4; tries++) {
      expect(link.blocked.value).toBeNull();
      refuseBoth();
      window.dispatchEvent(new Event("online"));
    }
    expect(link.blocked.value?.code).toBe("no_socket");
  });

  test("a full server is tried again, and its reason is shown until it lets the page in", () => {
    const { link, socket } = joined({ type: "error", id: null, code: "server_full", message: "Full." });
    socket.drop();
    expect(link.blocked.value?.message).toBe("Full.");
    vi.advanceTimersByTime(2500);
    newestSocket().accept().deliver(state());
    expect(link.turnedAway.value).toBeNull();
  });

  test("a player who was removed doesn't connect again", () => {
    const { link, socket } = joined(state(), { type: "error", id: null, code: "removed", message: "Removed." });
    socket.drop();
    vi.advanceTimersByTime(60_000);
    expect(link.ended.value?.code).toBe("removed");
    expect(FakeSocket.made).toHaveLength(1);
  });
});

describe("sending", () => {
  test("a command is sent again, with the same id, until it is answered", async () => {
    const { link, socket } = joined();
    const taken = link.send(MOVE);
    const second = reconnect();
    expect(second.sent).toEqual(socket.sent);
    answer(second, { type: "ack" });
    expect(await taken).toBe(true);
    expect(commandsOn(reconnect())).toEqual([]);
    expect(stored.size).toBe(0);
  });

  test("a command outlasts a reload, and the refusal of a move is then kept quiet", () => {
    const before = joined();
    before.link.send(MOVE);
    before.link.close();
    const { socket } = joined();
    expect(commandsOn(socket)).toEqual(commandsOn(before.socket));
    answer(socket, ILLEGAL);
    expect(toast).not.toHaveBeenCalled();
  });

  test("nothing is stored in a room that is off the record", () => {
    const { link } = joined(state({}, { off_the_record: true }));
    link.send(MOVE);
    expect(stored.size).toBe(0);
    expect(commandsOn(reconnect())).toHaveLength(1);
  });

  test("a second tap on the same thing is sent once, and both hear the answer", async () => {
    const { link, socket } = joined();
    const taps = [link.send(MOVE), link.send(MOVE)];
    expect(commandsOn(socket)).toHaveLength(1);
    answer(socket, { type: "ack" });
    expect(await Promise.all(taps)).toEqual([true, true]);
  });

  test("a command about the match says which match it meant", () => {
    const { link, socket } = joined(state({}, { match_number: 7 }));
    link.send({ type: "lobby" });
    expect(commandsOn(socket)).toMatchObject([{ type: "lobby", match: 7 }]);
  });

  test("send shows a refusal, and attempt hands it to the caller", async () => {
    const { link, socket } = joined();
    const attempted = link.attempt(MOVE);
    answer(socket, ILLEGAL);
    expect(await attempted).toBe(ILLEGAL.message);
    expect(toast).not.toHaveBeenCalled();
    const sent = link.send(MOVE);
    answer(socket, ILLEGAL);
    expect(await sent).toBe(false);
    expect(toast).toHaveBeenCalledExactlyOnceWith(ILLEGAL.message, "error");
  });

  test("attemptOnce is answered like attempt, but never sent again", async () => {
    const { link, socket } = joined();
    const refused = link.attemptOnce(MOVE);
    answer(socket, ILLEGAL);
    expect(await refused).toBe(ILLEGAL.message);
    link.attemptOnce(MOVE);
    expect(commandsOn(reconnect())).toEqual([]);
  });

  test("a note shows at once, for its own seat, and goes if it is refused", () => {
    const { link, socket } = joined(state({ notes: { a: "old" } }));
    const notesOf = (seat: number) => link.notesOf({ ...link.latest.value, seat } as StateFrame);
    link.send({ type: "note", seat: 0, match: 1, key: "a", value: "new" });
    expect([notesOf(0), notesOf(1)]).toEqual([{ a: "new" }, { a: "old" }]);
    answer(socket, { type: "error", code: "too_many_notes", message: "Too many." });
    expect(notesOf(0)).toEqual({ a: "old" });
  });
});

describe("receiving", () => {
  const twoSeats = () => [0, 1].map((seat) => state({ seat, seats: [0, 1], view: { hand: [seat], turn: 0 } }));

  test("ticks and patches each build on the other", () => {
    const { link, socket } = joined(state({ view: { tick: 0, marks: 0 } }));
    socket.deliver({ type: "tick", now: 100, patch: { view: { tick: 1 } } });
    socket.deliver({ type: "patch", seat: 0, now: 150, patch: { view: { marks: 1 } } });
    expect(link.latest.value?.view).toEqual({ tick: 1, marks: 1 });
    socket.deliver({ type: "tick", now: 200, patch: { view: { tick: 2 } } });
    expect(viewsOf(link)).toEqual([[0, { tick: 2, marks: 1 }]]);
  });

  test("a patch goes to its own seat, whichever seat's state came last", () => {
    const { link, socket } = joined(...twoSeats());
    socket.deliver({ type: "patch", seat: 0, now: 0, patch: { view: { turn: 1 } } });
    socket.deliver({ type: "patch", seat: 1, now: 0, patch: { view: { turn: 2 } } });
    expect(viewsOf(link)).toEqual([
      [0, { hand: [0], turn: 1 }],
      [1, { hand: [1], turn: 2 }],
    ]);
  });

  test("a watcher's patch has no seat", () => {
    const { link, socket } = joined(state({ seat: null, seats: [] }));
    socket.deliver({ type: "patch", seat: null, now: 0, patch: { view: { turn: 1 } } });
    expect(link.latest.value?.view).toEqual({ turn: 1 });
    expect(viewsOf(link)).toEqual([]);
  });

  test("a tick or a patch with no state to build on is ignored", () => {
    const patch = { view: { turn: 1 } };
    const { link } = joined({ type: "tick", now: 0, patch }, { type: "patch", seat: 0, now: 0, patch });
    expect(link.latest.value).toBeNull();
  });

  test.each([
    ["the device no longer holds it", { seats: [0] }, {}],
    ["another match begins", { seats: [0, 1] }, { match_number: 2 }],
    ["the room goes back to its lobby", { seats: [0, 1] }, { phase: "lobby" }],
  ])("a seat's state is forgotten when %s", (_, fields, room) => {
    const { link } = joined(...twoSeats(), state(fields, room));
    expect(Object.keys(link.bySeat.value)).toEqual(["0"]);
  });

  test("the reference is kept until a state brings another", () => {
    const { link } = joined(state({ reference: "cards" }), state());
    expect(link.reference.value).toBe("cards");
  });

  test("game time runs on from the server's last word, and stands still in a pause", () => {
    const { link, socket } = joined(state({ now: 5000 }));
    vi.advanceTimersByTime(300);
    expect(link.now()).toBe(5300);
    socket.deliver({ type: "patch", seat: 0, now: 5250, patch: { room: { paused: true } } });
    vi.advanceTimersByTime(300);
    expect(link.now()).toBe(5250);
  });

  test("chat that is sent again is shown once, and the last 200 lines are kept", () => {
    const chat = (length: number) => ({ type: "chat", lines: Array.from({ length }, (_, n) => ({ number: n + 1 })) });
    const { link } = joined(state(), chat(150), chat(210));
    expect(link.chat.value).toEqual(chat(210).lines.slice(10));
  });
});

describe("at tables", () => {
  const WATCHER = { seat: null, seats: [], table: null };
  const inRound = (round: number, fields: object) =>
    state({ table: 0, following: null, ...fields }, { grouping: { round } });
  const said = (number: number, table: number | null) => ({ type: "chat", lines: [{ number, table }] });

  function following() {
    const { link, socket } = joined(inRound(1, { ...WATCHER, following: 0 }));
    link.send({ type: "follow", table: 2 });
    answer(socket, { type: "ack" });
    socket.deliver(inRound(1, { ...WATCHER, following: 2 }));
    return reconnect();
  }

  test("after a reconnect it follows the same table again, and asks only once", () => {
    const socket = following();
    socket.deliver(inRound(1, { ...WATCHER, following: 0 }));
    socket.deliver(inRound(1, { ...WATCHER, following: 0 }));
    expect(commandsOn(socket)).toMatchObject([{ type: "follow", table: 2 }]);
  });

  test.each([
    ["another round has begun", inRound(2, { ...WATCHER, following: 0 })],
    ["its own table is playing again", inRound(1, {})],
  ])("it doesn't follow again if %s", (_, frame) => {
    const socket = following();
    socket.deliver(frame);
    expect(commandsOn(socket)).toEqual([]);
  });

  test("a table that the server chose to show is not asked for", () => {
    joined(inRound(1, { ...WATCHER, following: 1 }));
    const socket = reconnect();
    socket.deliver(inRound(1, { ...WATCHER, following: 0 }));
    expect(commandsOn(socket)).toEqual([]);
  });

  test("a table's lines are numbered apart from the room's, and last for one round", () => {
    const { link, socket } = joined(inRound(1, {}), said(7, null), said(1, 0), said(1, 0), said(2, 0));
    const numbers = () => [link.chat, link.tableChat].map((chat) => chat.value.map(({ number }) => number));
    expect(numbers()).toEqual([[7], [1, 2]]);
    socket.deliver(inRound(2, {}));
    socket.deliver(said(1, 0));
    expect(numbers()).toEqual([[7], [1]]);
  });
});

describe("a game for one that doesn't start", () => {
  const DAILY = { type: "start", preset: "daily", date: "1999-05-05" } as const;
  const BAD_DATE = { type: "error", code: "bad_date", message: "That is no date." };
  const lobby = state({}, { phase: "lobby", match_number: 0 });

  test("the reason stays until a game has begun, if the room was opened for it", () => {
    keepUnanswered("ada", [withId(DAILY)]);
    const { link, socket } = joined(lobby);
    answer(socket, BAD_DATE);
    socket.deliver(lobby);
    expect(link.refusedStart.value?.code).toBe("bad_date");
    expect(toast).not.toHaveBeenCalled();
    socket.deliver(state());
    expect(link.refusedStart.value).toBeNull();
  });

  test("someone who asked from a lobby is told, and stays in it", () => {
    const { link, socket } = joined(lobby);
    link.send(DAILY);
    answer(socket, BAD_DATE);
    expect(link.refusedStart.value).toBeNull();
    expect(toast).toHaveBeenCalledOnce();
  });
});

test("the page's words follow the room's school wording", () => {
  const { socket } = joined(state({}, { classroom: { safeguards: { school_wording: true } } }));
  expect(schoolWording.value).toBe(true);
  socket.deliver(state({}, { classroom: { safeguards: { chat_off: true } } }));
  expect(schoolWording.value).toBe(false);
});
