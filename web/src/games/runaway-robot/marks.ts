/** A seat's pencil marks, as they are kept in its notes. */
import type { Playing, Spot } from "./types";

export type Mark = "x" | "o";

export interface Marks {
  of(number: number): Mark | undefined;
  /** From unmarked, to crossed out, to ringed, and round again. */
  cycle(number: number): void;
}

/** The marks about one Personal Robot, or without a spot, about the Runaway. */
export function marksOn({ notes, note }: Pick<Playing, "notes" | "note">, spot?: Spot): Marks {
  const key = (number: number) => `${spot ? `${spot.seat}.${spot.slot}` : "runaway"}:${number}`;
  const of = (number: number) => (["x", "o"] as const).find((mark) => mark === notes[key(number)]);
  return { of, cycle: (number) => note(key(number), { none: "x", x: "o", o: null }[of(number) ?? "none"]) };
}
