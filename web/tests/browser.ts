/** Stand-ins for the little of a browser that the link uses. Every test gets fresh ones, and a clock that it moves. */
import { afterEach, beforeEach, vi } from "vitest";
import { LiveSocket } from "../src/shell/link/LiveSocket";
import { FakeSocket, FakeWebSocket } from "./sockets";

vi.mock("../src/shell/route", () => ({ root: "http://party.test/night/" }));
vi.mock("../src/shell/ui/Toasts", () => ({ toast: vi.fn() }));
vi.mock("../src/shell/link/PolledSocket", async () => ({ PolledSocket: (await import("./sockets")).FakePolledSocket }));

/** What the tab's session storage holds. */
export const stored = new Map<string, string>();

beforeEach(() => {
  FakeSocket.made = [];
  LiveSocket.polls = false;
  stored.clear();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeWebSocket);
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.clearAllMocks();
  vi.restoreAllMocks();
});
