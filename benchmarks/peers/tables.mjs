// Opening a room of four on each kind of server. `seen(seat, state)` is called with each state that a seat gets.
import { once } from "node:events";
import { Client } from "colyseus.js";
import { io } from "socket.io-client";
import WebSocket from "ws";
import { SEATS } from "./rules.mjs";

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

function fail(what) {
  throw new Error(`The server refused a frame, or hung up: ${what}`);
}

async function robotnight(url, seen) {
  const { code } = await post(`${url}/api/rooms`, { game: "runaway-robot" });
  const sockets = [];
  for (const seat of SEATS) {
    const { token } = await post(`${url}/api/rooms/${code}/join`, { name: `Player ${seat}` });
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${code}/ws`, { skipUTF8Validation: true });
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "hello", token }));
    await once(socket, "message");
    socket.on("close", fail).on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.type === "error") fail(frame.message);
      if (frame.type === "state" && frame.view) seen(seat, frame); // It follows the ack.
    });
    sockets.push(socket);
  }
  const send = (seat, frame) => sockets[seat].send(JSON.stringify({ id: crypto.randomUUID(), ...frame }));
  return {
    start: () => send(0, { type: "start" }),
    act: (seat, action) => send(seat, { type: "act", action }),
    ping: (seat) => sockets[seat].send('{"type":"ping"}'),
    close: () => sockets.map((socket) => socket.off("close", fail).close()),
  };
}

async function boardgame(url, seen) {
  const { matchID } = await post(`${url}/games/runaway/create`, { numPlayers: SEATS.length });
  const players = [];
  let stateID = 0;
  for (const seat of SEATS) {
    const playerID = String(seat);
    const joined = await post(`${url}/games/runaway/${matchID}/join`, { playerID, playerName: `Player ${seat}` });
    const socket = io(`${url}/runaway`, { transports: ["websocket"], forceNew: true, reconnection: false });
    socket.emit("sync", matchID, playerID, joined.playerCredentials, SEATS.length);
    await new Promise((resolve) => socket.once("sync", resolve));
    socket.on("disconnect", fail).on("update", (_, state) => {
      stateID = state._stateID;
      seen(seat, state.G);
    });
    players.push({ socket, playerID, credentials: joined.playerCredentials });
  }
  function move(seat, type, ...args) {
    const { socket, playerID, credentials } = players[seat];
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
    socket.emit("update", action, stateID, matchID, playerID);
  }
  return {
    start: () => move(0, "start"),
    act: (seat, action) => move(seat, "act", action),
    close: () => players.map(({ socket }) => socket.off("disconnect").close()),
  };
}

async function colyseus(url, seen) {
  const client = new Client(url);
  const rooms = [];
  for (const seat of SEATS) {
    const room = await (seat ? client.joinById(rooms[0].roomId) : client.create("runaway"));
    room.onMessage("state", (state) => seen(seat, state));
    room.onMessage("error", fail);
    rooms.push(room);
  }
  return {
    start: () => rooms[0].send("start"),
    act: (seat, action) => rooms[seat].send("act", action),
    close: () => rooms.map((room) => room.leave()),
  };
}

export const TABLES = { robotnight, boardgame, colyseus };
