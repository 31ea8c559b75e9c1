import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { lastOf } from "../lists";
import { root } from "../route";
import { momentsAfter, NO_MOMENTS, pageSeconds, skipped } from "../show/moments";
import { matchKey, tableChatKey } from "../tables/grouping";
import type { ChatLine, ErrorFrame, Note, ReactionFrame, StateFrame } from "../types.gen";
import { toast } from "../ui/Toasts";
import { schoolWording } from "../wording";
import { isTemporary, Refusal } from "./api";
import { type ClientFrame, LiveSocket, type ServerFrame } from "./LiveSocket";
import { type FrameWithId, keepUnanswered, keptUnanswered, withId } from "./outbox";
import { patched } from "./patch";

const FINAL = ["unknown_room", "unknown_token", "removed", "room_damaged", "room_deleted"];
const CHAT_KEPT = 200;

/** These commands mean something else, or nothing, once another match has begun. */
const ABOUT_THE_MATCH = ["start", "lobby", "pause", "skip", "hand_seat", "reclaim", "predict", "play_again"];
const TRIES_BEFORE_SAYING_SO = 4;

/** This page's picture of a room. What it sends is sent again after a reconnect, until the server answers. */
export class RoomLink {
  readonly online = signal(false);
  /** Why this page can't connect again, once that is so. */
  readonly ended = signal<Refusal | null>(null);
  readonly latest = signal<StateFrame | null>(null);
  readonly bySeat = signal<Record<number, StateFrame>>({});
  readonly reference = signal<unknown>(null);
  readonly chat = signal<ChatLine[]>([]);
  /** What has been said at this device's table in this round. */
  readonly tableChat = signal<ChatLine[]>([]);
  readonly lesson = signal<{ slide: number } | null>(null);
  readonly moments = signal(NO_MOMENTS);
  /** The TV sets this, to be told of each reaction. */
  onReaction: ((frame: ReactionFrame) => void) | undefined;
  /** Marks that are shown before the server has sent them back. */
  private readonly freshNotes = signal<Note[]>([]);
  readonly unanswered = signal<FrameWithId[]>([]);
  /** What to say if there is still no state. */
  readonly blocked = signal<Refusal | null>(null);
  /** Why the server last turned this page away, until it lets it in. */
  readonly turnedAway = signal<Refusal | null>(null);
  /** Why the game for one, which this room was opened for, didn't start. */
  readonly refusedStart = signal<Refusal | null>(null);
  private readonly waiting = new Map<string, (answer: ServerFrame) => void>();
  /** The frames whose refusal is announced. One from before a reload is not, as it may have been a secret. */
  private readonly announced = new Set<string>();
  /** The table that this page last asked to follow. The server forgets that when the socket closes. */
  private followed: number | null = null;
  private failures = 0;
  private readonly socket: LiveSocket;
  private clock = { now: 0, at: 0 };

  constructor(
    readonly code: string,
    private readonly token: string | null,
    readonly isTv = false,
  ) {
    if (token) this.setUnanswered(keptUnanswered(token));
    this.freshNotes.value = this.unanswered.peek().filter((frame) => frame.type === "note");
    this.socket = new LiveSocket(`${root}api/rooms/${code}`, {
      opened: () => {
        this.failures = 0; // Sockets get through, so a wait means that the room is slow to load.
        this.socket.send({ type: "hello", token, ticks: true, patches: true, tv: isTv });
        for (const frame of this.unanswered.peek()) this.socket.send(frame);
      },
      received: (frame) => batch(() => this.receive(frame)),
      lost: () => {
        this.online.value = false;
        if (++this.failures >= TRIES_BEFORE_SAYING_SO) this.blocked.value = new Refusal({ code: "no_socket" });
        this.blocked.value = this.turnedAway.value ?? this.blocked.value;
      },
    });
  }

  /** Sends a frame, and resolves to whether the server took it. A refusal is shown to the player. */
  async send(frame: ClientFrame): Promise<boolean> {
    return (await this.ask(frame)).type !== "error";
  }

  /** Sends a frame, and resolves to null, or to the reason for its refusal, which is left to the caller to show. */
  async attempt(frame: ClientFrame): Promise<string | null> {
    return refusalIn(await this.ask(frame, true));
  }

  /** Like `attempt`, but the frame is sent once, and only if the socket is open. If it is lost, this never resolves. */
  attemptOnce(frame: ClientFrame): Promise<string | null> {
    return this.askOnce(frame).then(refusalIn);
  }

  /** Like `attemptOnce`, but it resolves to the server's answer. */
  askOnce(frame: ClientFrame): Promise<ServerFrame> {
    const sent = withId(frame);
    this.socket.send(sent);
    return new Promise((resolve) => this.waiting.set(sent.id, resolve));
  }

  ask(frame: ClientFrame, quietly = frame.type === "preview"): Promise<ServerFrame> {
    const match = ABOUT_THE_MATCH.includes(frame.type) && { match: this.latest.peek()?.room.match_number };
    if (frame.type === "follow") this.followed = frame.table;
    const fresh = withId({ ...frame, ...match } as ClientFrame);
    // Someone who taps again because nothing seems to happen means it once.
    const last = lastOf(this.unanswered.peek());
    const sent = last && JSON.stringify({ ...fresh, id: last.id }) === JSON.stringify(last) ? last : fresh;
    if (sent === fresh) {
      this.setUnanswered([...this.unanswered.peek(), sent]);
      if (sent.type === "note") this.freshNotes.value = [...this.freshNotes.value, sent];
      this.socket.send(sent);
    }
    if (!quietly) this.announced.add(sent.id);
    const earlier = this.waiting.get(sent.id);
    return new Promise((resolve) =>
      this.waiting.set(sent.id, (answer) => {
        earlier?.(answer);
        resolve(answer);
      }),
    );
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

  /**
   * Returns game time: the server's last word on it, and what has passed since. The device's own date plays no part.
   */
  now(): number {
    const room = this.latest.peek()?.room;
    const running = room?.phase === "playing" && !room.paused && !room.held && !room.stalled;
    return this.clock.now + (running ? performance.now() - this.clock.at : 0);
  }

  close(): void {
    this.socket.close();
  }

  private receive(frame: ServerFrame): void {
    if ("now" in frame && frame.now !== undefined) this.clock = { now: frame.now, at: performance.now() };
    if ("id" in frame && frame.id) this.takeAnswer(frame.id, frame);
    if (frame.type === "state") this.takeState(frame);
    if (frame.type === "tick" && this.latest.value) this.takeState(patched(this.latest.value, frame.patch));
    if (frame.type === "patch") {
      const last = frame.seat === null ? this.latest.value : this.bySeat.value[frame.seat];
      if (last) this.takeState(patched(last, frame.patch));
    }
    if (frame.type === "error") this.takeError(frame);
    if (frame.type === "lesson") this.lesson.value = frame.slide === null ? null : { slide: frame.slide };
    if (frame.type === "skip_reveal") this.moments.value = skipped(this.moments.value);
    if (frame.type === "reaction") this.onReaction?.(frame);
    if (frame.type === "chat") {
      const forRoom = ({ table }: ChatLine) => typeof table !== "number";
      this.chat.value = withNewLines(this.chat.value, frame.lines.filter(forRoom));
      this.tableChat.value = withNewLines(
        this.tableChat.value,
        frame.lines.filter((line) => !forRoom(line)),
      );
    }
  }

  private setUnanswered(frames: FrameWithId[]): void {
    this.unanswered.value = frames;
    // A browser may write a tab's storage to disk.
    if (this.token) keepUnanswered(this.token, this.latest.peek()?.room.off_the_record ? [] : frames);
  }

  private takeAnswer(id: string, answer: ServerFrame): void {
    const asked = this.unanswered.value.find((frame) => frame.id === id);
    const secret = !asked || asked.type === "preview" || (asked.type === "act" && !this.announced.has(id));
    this.announced.delete(id);
    if (answer.type === "error" && !secret) {
      // Nothing here waits for a start that the page before this one left to be sent.
      const opening = asked.type === "start" && !this.waiting.has(id) && this.latest.value?.room.phase === "lobby";
      if (opening && asked.preset) this.refusedStart.value = new Refusal(answer);
      else toast(new Refusal(answer).message, "error");
    }
    if (asked) this.setUnanswered(this.unanswered.value.filter((frame) => frame !== asked));
    this.waiting.get(id)?.(answer);
    this.waiting.delete(id);
  }

  private takeState(frame: StateFrame): void {
    const last = this.latest.value;
    if (last && !this.online.value) this.followAgain(last, frame);
    if (last && this.online.value) this.moments.value = momentsAfter(this.moments.value, last, frame, pageSeconds());
    else this.moments.value = NO_MOMENTS;
    if (last && tableChatKey(last) !== tableChatKey(frame)) this.tableChat.value = [];
    const sameMatch = (state: StateFrame) => matchKey(state) === matchKey(frame);
    const kept = frame.seats.flatMap((seat) => {
      const state = seat === frame.seat ? frame : this.bySeat.value[seat];
      return state && sameMatch(state) ? [[seat, state]] : [];
    });
    if (frame.room.match_number !== last?.room.match_number) this.lesson.value = null;
    this.bySeat.value = Object.fromEntries(kept);
    this.latest.value = frame;
    schoolWording.value = !!frame.room.classroom?.safeguards.school_wording;
    if (frame.room.phase !== "lobby") this.refusedStart.value = null;
    this.online.value = true;
    this.turnedAway.value = null;
    this.freshNotes.value = this.freshNotes.value.filter((note) =>
      this.unanswered.value.some(({ id }) => id === note.id),
    );
    if ("reference" in frame) this.reference.value = frame.reference;
  }

  /** Goes back to the table that was being followed before a reconnect, unless there is now something else to do. */
  private followAgain(before: StateFrame, now: StateFrame): void {
    const table = this.followed;
    const sameRound = before.room.grouping?.round === now.room.grouping?.round;
    const playing = now.room.phase === "playing" && now.seats.length > 0;
    if (table === null || table !== before.following || table === now.following || !sameRound || playing) return;
    this.ask({ type: "follow", table }, true);
  }

  private takeError(frame: ErrorFrame): void {
    this.freshNotes.value = this.freshNotes.value.filter((note) => note.id !== frame.id);
    const refusal = new Refusal(frame);
    if (!frame.id && isTemporary(refusal)) this.turnedAway.value = refusal;
    if (!FINAL.includes(frame.code)) return;
    this.ended.value = refusal;
    this.close();
  }
}

function withNewLines(lines: ChatLine[], arrived: ChatLine[]): ChatLine[] {
  const known = lastOf(lines)?.number ?? 0;
  return [...lines, ...arrived.filter((line) => line.number > known)].slice(-CHAT_KEPT);
}

function refusalIn(answer: ServerFrame): string | null {
  return answer.type === "error" ? new Refusal(answer).message : null;
}

export function useRoomLink(code: string, token: string | null, isTv = false): RoomLink {
  const link = useMemo(() => new RoomLink(code, token, isTv), [code, token]);
  useEffect(
    () => () => {
      link.close();
      schoolWording.value = false;
    },
    [link],
  );
  return link;
}
