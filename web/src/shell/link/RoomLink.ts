import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { root } from "../route";
import type { ChatLine, ErrorFrame, Note, StateFrame } from "../types.gen";
import { toast } from "../ui/Toasts";
import { Refused } from "./api";
import { type ClientFrame, LiveSocket, type ServerFrame } from "./LiveSocket";

const FINAL = ["unknown_room", "unknown_token", "removed", "room_damaged"];
const CHAT_KEPT = 200;

interface Unanswered {
  frame: ClientFrame;
  answer: Promise<ServerFrame>;
  settle(answer: ServerFrame): void;
}

/** This page's picture of a room. What it sends is sent again after a reconnect, until the server answers. */
export class RoomLink {
  readonly online = signal(false);
  /** Why there is no coming back, if there isn't. */
  readonly ended = signal<Refused | null>(null);
  readonly latest = signal<StateFrame | null>(null);
  readonly bySeat = signal<Record<number, StateFrame>>({});
  readonly reference = signal<unknown>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly lesson = signal<{ slide: number } | null>(null);
  /** Marks that are shown before the server has sent them back. */
  private readonly freshNotes = signal<Note[]>([]);
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly socket: LiveSocket;
  private clock = { now: 0, at: 0 };

  constructor(
    readonly code: string,
    token: string | null,
  ) {
    this.socket = new LiveSocket(`${root.replace(/^http/, "ws")}api/rooms/${code}/ws`, {
      opened: () => {
        this.socket.send({ type: "hello", token });
        for (const { frame } of this.unanswered.values()) this.socket.send(frame);
      },
      received: (frame) => batch(() => this.receive(frame)),
      lost: () => {
        this.online.value = false;
      },
    });
  }

  /** Resolves to whether it was done. A refusal is shown to the player. */
  async send(frame: ClientFrame): Promise<boolean> {
    const answer = await this.ask(frame);
    if (answer.type === "error") toast(new Refused(answer.code, answer.message).message, "error");
    return answer.type !== "error";
  }

  ask(frame: ClientFrame): Promise<ServerFrame> {
    // A double tap is the same frame as the last one, still unanswered.
    const last = [...this.unanswered.values()].at(-1);
    if (last && JSON.stringify({ ...frame, id: last.frame.id }) === JSON.stringify(last.frame)) return last.answer;
    const id = randomId();
    let settle: Unanswered["settle"] = () => {};
    const answer = new Promise<ServerFrame>((resolve) => {
      settle = resolve;
    });
    const sent = { ...frame, id };
    this.unanswered.set(id, { frame: sent, answer, settle });
    if (sent.type === "note") this.freshNotes.value = [...this.freshNotes.value, sent];
    this.socket.send(sent);
    return answer;
  }

  notesOf(frame: StateFrame): Record<string, string> {
    const notes = { ...frame.notes };
    for (const { seat, match, key, value } of this.freshNotes.value) {
      if (seat !== frame.seat || match !== frame.room.match_number) continue;
      if (value === null) delete notes[key];
      else notes[key] = value;
    }
    return notes;
  }

  /** Game time: the server's last word on it, and what has passed since. The device's own date plays no part. */
  now(): number {
    const room = this.latest.peek()?.room;
    const running = room?.phase === "playing" && !room.paused && !room.held;
    return this.clock.now + (running ? performance.now() - this.clock.at : 0);
  }

  close(): void {
    this.socket.close();
  }

  private receive(frame: ServerFrame): void {
    if ("now" in frame && frame.now !== undefined) this.clock = { now: frame.now, at: performance.now() };
    if ("id" in frame && frame.id) {
      this.unanswered.get(frame.id)?.settle(frame);
      this.unanswered.delete(frame.id);
    }
    if (frame.type === "state") this.takeState(frame);
    if (frame.type === "error") this.takeError(frame);
    if (frame.type === "lesson") this.lesson.value = frame.slide === null ? null : { slide: frame.slide };
    if (frame.type === "chat") {
      const known = this.chat.value.at(-1)?.number ?? 0;
      this.chat.value = [...this.chat.value, ...frame.lines.filter((line) => line.number > known)].slice(-CHAT_KEPT);
    }
  }

  private takeState(frame: StateFrame): void {
    const sameMatch = ({ room }: StateFrame) =>
      room.match_number === frame.room.match_number && (room.phase === "lobby") === (frame.room.phase === "lobby");
    const kept = frame.seats.flatMap((seat) => {
      const state = seat === frame.seat ? frame : this.bySeat.value[seat];
      return state && sameMatch(state) ? [[seat, state]] : [];
    });
    if (frame.room.match_number !== this.latest.value?.room.match_number) this.lesson.value = null;
    this.bySeat.value = Object.fromEntries(kept);
    this.latest.value = frame;
    this.online.value = true;
    this.freshNotes.value = this.freshNotes.value.filter((note) => this.unanswered.has(note.id ?? ""));
    if ("reference" in frame) this.reference.value = frame.reference;
  }

  private takeError(frame: ErrorFrame): void {
    this.freshNotes.value = this.freshNotes.value.filter((note) => note.id !== frame.id);
    if (!FINAL.includes(frame.code)) return;
    this.ended.value = new Refused(frame.code, frame.message);
    this.close();
  }
}

/** `crypto.randomUUID` is withheld on plain HTTP, but this is not. */
function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}

export function useRoomLink(code: string, token: string | null): RoomLink {
  const link = useMemo(() => new RoomLink(code, token), [code, token]);
  useEffect(() => () => link.close(), [link]);
  return link;
}
