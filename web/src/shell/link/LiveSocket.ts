import { listenUntil } from "../listen";
import type { Types } from "../types.gen";
import { PolledSocket } from "./PolledSocket";

export type ServerFrame = Types["server_frame"];
export type ClientFrame = Types["client_frame"];

const PING_EVERY_MS = 4000;
const SILENCE_MS = 6000;
const LONGEST_RETRY_MS = 2500;
/** In some versions of Safari 26, a WebSocket to an address on the LAN neither opens nor fails. */
const HEAD_START_MS = 2000;

type Socket = WebSocket | PolledSocket;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  lost(): void;
}

/**
 * A room's socket, which notices when it has gone dead without saying so, and opens another. It is a WebSocket if one
 * gets through, and otherwise it polls.
 */
export class LiveSocket {
  /** Whether to poll without first trying a WebSocket. It holds for the page, since the network is the same in every room. */
  static polls = false;
  /** Those that are still connecting. The first to open becomes `socket`. */
  private opening: Socket[] = [];
  private socket?: Socket;
  private hasHeard = false;
  private headStartTimer?: number;
  private failures = 0;
  private retryTimer?: number;
  private silenceTimer?: number;
  private readonly pingTimer = setInterval(() => this.check(), PING_EVERY_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly roomUrl: string,
    private readonly listener: Listener,
  ) {
    const wake = () => (this.socket || this.opening.length ? this.check() : this.open());
    listenUntil(this.listening.signal, window, ["online", "offline"], wake);
    listenUntil(this.listening.signal, document, ["visibilitychange"], wake);
    this.open();
  }

  send(frame: ClientFrame): void {
    this.socket?.send(JSON.stringify(frame));
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pingTimer);
    this.discard();
  }

  private open(): void {
    this.discard();
    if (LiveSocket.polls) {
      this.poll();
      return;
    }
    this.headStartTimer = setTimeout(() => this.poll(), HEAD_START_MS);
    try {
      this.enter(new WebSocket(`${this.roomUrl.replace(/^http/, "ws")}/ws`));
    } catch {
      this.poll(); // A browser that forbids the address throws.
    }
  }

  private poll(): void {
    this.endHeadStart();
    this.enter(new PolledSocket(this.roomUrl));
  }

  private enter(socket: Socket): void {
    this.opening.push(socket);
    socket.onopen = () => this.choose(socket);
    socket.onclose = () => {
      this.opening = this.opening.filter((other) => other !== socket);
      if (this.headStartTimer) this.poll();
      else if (!this.opening.length) this.reopen();
    };
    socket.onmessage = ({ data }: { data: string }) => {
      const frame: ServerFrame = JSON.parse(data);
      if (frame.type === "state") this.failures = 0;
      this.hasHeard = true;
      LiveSocket.polls = socket instanceof PolledSocket;
      this.stopWaiting();
      this.listener.received(frame);
    };
    this.stopWaiting();
    this.expectAnswer();
  }

  private choose(socket: Socket): void {
    this.endHeadStart();
    for (const other of this.opening.splice(0)) if (other !== socket) abandon(other);
    this.socket = socket;
    this.listener.opened();
  }

  private endHeadStart(): void {
    clearTimeout(this.headStartTimer);
    this.headStartTimer = undefined;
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
    // A filter may let a WebSocket open, and then pass nothing. If polling was no better, both get another chance.
    if (!this.hasHeard) LiveSocket.polls = this.socket instanceof WebSocket;
    this.discard();
    // The jitter keeps a room full of phones from all coming back in the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retryTimer = setTimeout(() => this.open(), wait);
    this.listener.lost();
  }

  private discard(): void {
    clearTimeout(this.retryTimer);
    this.stopWaiting();
    this.endHeadStart();
    for (const socket of this.opening.splice(0)) abandon(socket);
    if (this.socket) abandon(this.socket);
    this.socket = undefined;
    this.hasHeard = false;
  }
}

function abandon(socket: Socket): void {
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
}
