import { expect, test, vi } from "vitest";
import { LiveSocket } from "../src/shell/link/LiveSocket";
import { FakePolledSocket, FakeSocket, FakeWebSocket, newestSocket, refuseBoth } from "./sockets";

function connect() {
  const listener = { opened: vi.fn(), received: vi.fn(), lost: vi.fn() };
  return { live: new LiveSocket("http://party.test/api/rooms/ABCD", listener), listener };
}

/** Drops the socket, and returns how many milliseconds pass until another is made. */
function waitAfterDrop(): number {
  refuseBoth();
  const [dropped, since] = [newestSocket(), Date.now()];
  while (newestSocket() === dropped && Date.now() - since < 60_000) vi.advanceTimersToNextTimer();
  return Date.now() - since;
}

test("nothing is sent before the socket opens", () => {
  connect().live.send({ type: "ping" });
  expect(newestSocket().sent).toEqual([]);
});

test("the wait doubles with each failure up to a limit, and starts again after a state", () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  connect();
  expect(Array.from({ length: 6 }, waitAfterDrop)).toEqual([200, 400, 800, 1600, 2500, 2500]);
  newestSocket().accept().deliver({ type: "state" });
  expect(waitAfterDrop()).toBe(200);
});

test("a socket that answers its pings is kept", () => {
  const { listener } = connect();
  const socket = newestSocket().accept();
  for (let pings = 1; pings <= 5; pings++) {
    vi.advanceTimersByTime(4000);
    expect(socket.sent).toEqual(Array(pings).fill({ type: "ping" }));
    socket.deliver({ type: "pong" });
  }
  expect(listener.lost).not.toHaveBeenCalled();
});

test("a socket that falls silent is replaced, and is no longer heard", () => {
  const { listener } = connect();
  const silent = newestSocket().accept();
  silent.deliver({ type: "state" });
  vi.advanceTimersByTime(4000 + 6000 + 200);
  silent.deliver({ type: "pong" });
  expect(listener.lost).toHaveBeenCalledOnce();
  expect(listener.received).toHaveBeenCalledOnce();
  expect(FakeSocket.made).toHaveLength(2);
});

test("a phone that wakes or finds its network doesn't wait to try again", () => {
  connect();
  refuseBoth();
  window.dispatchEvent(new Event("online"));
  refuseBoth();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(FakeSocket.made).toHaveLength(5);
});

test("nothing opens a socket again once it has been closed", () => {
  connect().live.close();
  window.dispatchEvent(new Event("online"));
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect(FakeSocket.made).toHaveLength(1);
});

test("it polls at once if the WebSocket is refused, and goes on polling in this room and the next", () => {
  const { listener } = connect();
  newestSocket().drop();
  expect(newestSocket()).toBeInstanceOf(FakePolledSocket);
  newestSocket().accept().deliver({ type: "state" });
  expect(listener.opened).toHaveBeenCalledOnce();
  expect(listener.lost).not.toHaveBeenCalled();
  newestSocket().drop();
  vi.advanceTimersByTime(200);
  connect();
  expect(FakeSocket.made.map((socket) => socket instanceof FakePolledSocket)).toEqual([false, true, true, true]);
});

test("it polls if the browser forbids the WebSocket's address", () => {
  vi.stubGlobal("WebSocket", undefined);
  connect();
  expect(newestSocket()).toBeInstanceOf(FakePolledSocket);
});

test.each([0, 1])(
  "after two seconds of a WebSocket that hangs it polls too, and keeps the first to open (%i)",
  (first) => {
    const { live, listener } = connect();
    vi.advanceTimersByTime(1999);
    expect(FakeSocket.made).toHaveLength(1);
    vi.advanceTimersByTime(1);
    const [winner, loser] = [FakeSocket.made[first], FakeSocket.made[1 - first]] as [FakeSocket, FakeSocket];
    winner.accept();
    loser.accept();
    live.send({ type: "ping" });
    expect([winner.sent.length, loser.sent.length, winner.isClosed, loser.isClosed]).toEqual([1, 0, false, true]);
    expect(listener.opened).toHaveBeenCalledOnce();
  },
);

test("it polls after a WebSocket that opens and passes nothing, and tries one again if polling fails too", () => {
  connect();
  newestSocket().accept();
  vi.advanceTimersByTime(6000 + 200);
  expect(newestSocket()).toBeInstanceOf(FakePolledSocket);
  newestSocket().drop();
  vi.advanceTimersByTime(400);
  expect(newestSocket()).toBeInstanceOf(FakeWebSocket);
});
