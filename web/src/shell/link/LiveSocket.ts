import { listenUntil } from "../listen";
import type { Types } from "../types.gen";

export type ServerFrame = Types["server_frame"];
export type ClientFrame = Types["client_frame"];

const PING_EVERY_MS = 4000;
const SILENCE_MS = 6000;
const LONGEST_RETRY_MS = 2500;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  lost(): void;
}

/** A WebSocket that notices when it has gone dead without saying so, and opens another. */
export class LiveSocket {
  private socket?: WebSocket;
  private failures = 0;
  private retryTimer?: number;
  private silenceTimer?: number;
  private readonly pingTimer = setInterval(() => this.check(), PING_EVERY_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    const wake = () => (this.socket ? this.check() : this.open());
    listenUntil(this.listening.signal, window, ["online", "offline"], wake);
    listenUntil(this.listening.signal, document, ["visibilitychange"], wake);
    this.open();
  }

  send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pingTimer);
    this.discard();
  }

  private open(): void {
    this.discard();
    this.socket = new WebSocket(this.url);
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.reopen();
    this.socket.onmessage = (message) => {
      const frame: ServerFrame = JSON.parse(message.data);
      if (frame.type === "state") this.failures = 0;
      this.stopWaiting();
      this.listener.received(frame);
    };
    this.expectAnswer();
  }

  private check(): void {
    if (!this.socket) return;
    this.send({ type: "ping" });
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.silenceTimer ??= setTimeout(() => this.reopen(), SILENCE_MS);
  }

  private stopWaiting(): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = undefined;
  }

  private reopen(): void {
    this.discard();
    // The jitter keeps a room full of phones from all coming back in the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retryTimer = setTimeout(() => this.open(), wait);
    this.listener.lost();
  }

  private discard(): void {
    clearTimeout(this.retryTimer);
    this.stopWaiting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
