/** Stand-ins for the little of a browser that the link uses. Every test gets fresh ones, and a clock that it moves. */
import { afterEach, beforeEach, vi } from "vitest";

vi.mock("../src/shell/route", () => ({ root: "http://party.test/night/" }));
vi.mock("../src/shell/ui/Toasts", () => ({ toast: vi.fn() }));

/** A WebSocket whose other end is the test. */
export class FakeSocket {
  static readonly OPEN = 1;
  static made: FakeSocket[] = [];
  readyState = 0;
  sent: Record<string, unknown>[] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;

  constructor(readonly url: string) {
    FakeSocket.made.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }

  accept(): this {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    return this;
  }

  deliver(frame: object): void {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  drop(): void {
    this.close();
    this.onclose?.();
  }
}

export const newestSocket = () => FakeSocket.made[FakeSocket.made.length - 1] as FakeSocket;

/** What the tab's session storage holds. */
export const stored = new Map<string, string>();

beforeEach(() => {
  FakeSocket.made = [];
  stored.clear();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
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
