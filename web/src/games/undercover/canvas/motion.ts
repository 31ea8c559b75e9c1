import { OFFSETS, pointOf } from "../lookup";
import type { Arena, Facing, Piece, Point } from "../types";

const SETTLE_MS = 35;
const GUESS_MS = 650;
const GIVE_UP_MS = 900;

export interface Pose {
  at: Point;
  facing: Facing;
  /** How far through a step the piece is, from 0 to 1. */
  stride: number;
}

/** Turns ten ticks a second into smooth movement. */
export class Motion {
  /** The moment being drawn, in ticks. */
  tick = 0;
  poses: Pose[] = [];
  private drawnAt = 0;
  private lastClock = -1;
  private guess: { from: Point; facing: Facing; at: number } | null = null;

  /** Starts the viewer's own step before the server has confirmed it. If it never does, the piece slides back. */
  expectStep(own: Piece, facing: Facing): void {
    const idle = this.tick >= own.since + own.step_ticks;
    if (idle && !this.guess) this.guess = { from: pointOf(own.at), facing, at: performance.now() };
  }

  advance(view: Arena, clock: number | undefined, time: number): void {
    const passed = Math.min(100, time - this.drawnAt);
    const wanted = clock === undefined ? view.tick : Math.min(clock / view.board.tick_ms, view.tick + 6);
    const coasting = this.tick + passed / view.board.tick_ms;
    // Frames arrive unevenly, so the clock that they set is only steered towards.
    const jumps = wanted === this.lastClock || Math.abs(wanted - coasting) > 4;
    this.tick = jumps ? wanted : coasting + (wanted - coasting) * 0.08;
    [this.drawnAt, this.lastClock] = [time, wanted];
    const ease = 1 - Math.exp(-passed / SETTLE_MS);
    this.poses = view.pieces.map((piece, id) => {
      const pose = (id === view.you && this.guessed(piece, time)) || poseOf(piece, this.tick);
      const [x, y] = this.poses[id]?.at ?? pose.at;
      const near = Math.abs(pose.at[0] - x) + Math.abs(pose.at[1] - y) < 2;
      return near ? { ...pose, at: [x + (pose.at[0] - x) * ease, y + (pose.at[1] - y) * ease] } : pose;
    });
  }

  private guessed(own: Piece, time: number): Pose | null {
    if (!this.guess) return null;
    const { from, facing, at } = this.guess;
    const [across, down] = OFFSETS[facing];
    const age = Math.max(0, time - at);
    const waiting = own.at[0] === from[0] && own.at[1] === from[1] && age < GIVE_UP_MS;
    const confirmed = own.at[0] === from[0] + across && own.at[1] === from[1] + down;
    const real = poseOf(own, this.tick).stride;
    if (!waiting && (!confirmed || real >= 1)) this.guess = null;
    const stride = Math.max(confirmed ? real : 0, Math.min(age / GUESS_MS, confirmed ? 1 : 0.7));
    return this.guess && { at: [from[0] + across * stride, from[1] + down * stride], facing, stride };
  }
}

function poseOf(piece: Piece, tick: number): Pose {
  const stride = Math.max(0, Math.min(1, (tick - piece.since) / piece.step_ticks));
  const [across, down] = OFFSETS[piece.facing];
  const short = (1 - stride) * (piece.backwards ? -1 : 1);
  const [x, y] = pointOf(piece.at);
  return { at: [x - across * short, y - down * short], facing: piece.facing, stride };
}
