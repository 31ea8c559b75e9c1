/** A seat's pencil marks, as they are kept in its notes. */
import type { Playing, Spot } from "./types";
import { w } from "./words.en";

export type Mark = "x" | "o";

export interface Marks {
  of(number: number): Mark | undefined;
  /** Moves a number from unmarked to crossed out, to ringed, and round again. */
  cycle(number: number): void;
}

/** Returns the marks about one Personal Robot, or without a spot, about the Runaway. */
export function marksOn({ notes, note }: Pick<Playing, "notes" | "note">, spot?: Spot): Marks {
  const key = (number: number) => `${spot ? `${spot.seat}.${spot.slot}` : "runaway"}:${number}`;
  const of = (number: number) => (["x", "o"] as const).find((mark) => mark === notes[key(number)]);
  return { of, cycle: (number) => note(key(number), { none: "x", x: "o", o: null }[of(number) ?? "none"]) };
}

const PENCILLED_AT_MOST = 2;

/**
 * Returns the lines to write on a face-down tile: the player's own rings, or failing that the hints, if they are few.
 */
export function pencilled(playing: Playing, spot: Spot): string[] {
  const { view, reference } = playing;
  const marks = marksOn(playing, spot);
  const ringed = reference.tiles
    .map(({ number }) => number)
    .filter((n) => marks.of(n) === "o" && !view.seen.includes(n));
  const hinted = view.hints?.rows[spot.seat]?.[spot.slot] ?? [];
  if (ringed.length) return w.rows.pencilled(ringed, false);
  return hinted.length <= PENCILLED_AT_MOST ? w.rows.pencilled(hinted, true) : [];
}
