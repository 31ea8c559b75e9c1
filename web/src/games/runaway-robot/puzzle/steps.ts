/** What the board shows for a step of reasoning. Tiles are counted along the rows, from 0. */
import type { Spot } from "../types";
import type { Clue, View } from "../types.gen";
import type { Reason } from "./types";

export interface Light {
  /** The tiles that the step is about. */
  about: number[];
  uses: number[];
}

export function lightOf(reason: Reason | undefined): Light {
  if (!reason) return { about: [], uses: [] };
  const about = "tile" in reason ? [reason.tile ?? []].flat() : reason.notes.map(({ tile }) => tile);
  return { about, uses: reason.uses };
}

export function tileAt({ rows }: Pick<View, "rows">, { seat, slot }: Spot): number {
  return rows.slice(0, seat).flat().length + slot;
}

export function cluesOf({ rows }: View): Clue[][] {
  return rows.flat().map(({ clues }) => clues);
}

/** Returns what some steps have pencilled on each tile. */
export function notesAfter(view: View, steps: Reason[]): number[][] {
  const notes = view.rows.flat().map((): number[] => []);
  for (const { tile, numbers } of steps.flatMap((step) => step.notes)) notes[tile] = numbers;
  return notes;
}

/** Returns the clues that the puzzle began with, and the answers to those of the chain's questions that were asked. */
export function cluesAfter(view: View, steps: Reason[]): Clue[][] {
  const played = view.log.flatMap((move) => (move.type === "placed" ? [move.helper] : []));
  const hand = [...view.hand, ...played];
  return cluesOf(view).map((clues, tile) => {
    const read = steps.flatMap((step) => (step.type === "narrowed" && step.tile === tile ? step.clues : []));
    const answers = hand.flatMap((helper) => read.find((clue) => clue.helper === helper) ?? []);
    return [...clues.filter(({ helper }) => !played.includes(helper)), ...answers];
  });
}
