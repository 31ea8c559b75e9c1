/** A socket whose other end is the test. */
export class FakeSocket {
  static made: FakeSocket[] = [];
  isClosed = false;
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
    this.isClosed = true;
  }

  accept(): this {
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

export class FakeWebSocket extends FakeSocket {}
export class FakePolledSocket extends FakeSocket {}

export const newestSocket = () => FakeSocket.made[FakeSocket.made.length - 1] as FakeSocket;

/** Plays a server that is down: the WebSocket fails, and then the polling that takes its place. */
export function refuseBoth(): void {
  newestSocket().drop();
  newestSocket().drop();
}
