import { expect, test, vi } from "vitest";
import { LiveSocket } from "../src/shell/link/LiveSocket";
import { FakeSocket, newestSocket } from "./browser";

function connect() {
  const listener = { opened: vi.fn(), received: vi.fn(), lost: vi.fn() };
  return { live: new LiveSocket("ws://party.test/ws", listener), listener };
}

/** Drops the socket, and returns how many milliseconds pass until another is made. */
function waitAfterDrop(): number {
  const [dropped, since] = [newestSocket(), Date.now()];
  dropped.drop();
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
  newestSocket().drop();
  window.dispatchEvent(new Event("online"));
  newestSocket().drop();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(FakeSocket.made).toHaveLength(3);
});

test("nothing opens a socket again once it has been closed", () => {
  connect().live.close();
  window.dispatchEvent(new Event("online"));
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect(FakeSocket.made).toHaveLength(1);
});
