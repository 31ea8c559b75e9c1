import { caughtIn, nameOf } from "../lookup";
import type { LogEntry, Scene } from "../types";
import { w } from "../words.en";

export function told({ view, seats }: Scene, happening: LogEntry): string {
  const name = (piece: number | null) =>
    (piece === view.you && piece !== null ? w.own : String)(nameOf(view, seats, piece));
  const friend = caughtIn(view, seats, happening.piece)?.name;
  return w.happening(happening, view.board.options, name(happening.piece), name(happening.by), friend);
}

/** Returns the seconds until the start: 0 for the first second of play, and null when no start is near. */
export function secondsToStart({ view }: Scene, tick: number): number | null {
  const seconds = view.starts === null ? -1 : Math.ceil(((view.starts - tick) * view.board.tick_ms) / 1000);
  return seconds < 0 || view.reveal ? null : Math.abs(seconds);
}
