/** A solver's pencil marks, as they are kept in the seat's notes. */
import type { Playing } from "../types";
import type { Reason, With } from "./types";

export type Pencil = ReturnType<typeof pencilOf>;

const CROSSED_OUT = "crossed";
const keyOf = (tile: number) => `tile:${tile}`;

export function pencilOf({ view, puzzle, notes, note }: With<Pick<Playing, "view" | "notes" | "note">>) {
  const read = (key: string) => puzzle.missing.filter((number) => notes[key]?.split(" ").includes(`${number}`));
  const write = (key: string, numbers: number[]) => note(key, numbers.join(" ") || null);
  function toggle(key: string, number: number) {
    const numbers = read(key);
    write(key, numbers.includes(number) ? numbers.filter((each) => each !== number) : [...numbers, number]);
  }
  const onTiles = view.rows.flat().map((_, tile) => read(keyOf(tile)));
  const crossedOut = read(CROSSED_OUT);
  return {
    onTiles,
    crossedOut,
    toggle: (tile: number | null, number: number) => toggle(tile === null ? CROSSED_OUT : keyOf(tile), number),
    /** Writes down what a hint has shown. */
    follow(hint: Reason) {
      for (const { tile, numbers } of hint.notes) write(keyOf(tile), numbers);
      if (hint.type === "grouped") write(CROSSED_OUT, [...new Set([...crossedOut, ...hint.numbers])]);
    },
  };
}

/** Returns the tile on which a number is the only one noted, or -1. */
export function placeOf(onTiles: number[][], number: number): number {
  return onTiles.findIndex((numbers) => numbers.length === 1 && numbers[0] === number);
}
