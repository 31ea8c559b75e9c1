import type { Move } from "../types";

/** One move fades while the next sets off. */
const MOST_AT_ONCE = 2;

/**
 * Returns the moves to act out, by their places in the log. The stage always shows the present state beneath them, so
 * a move that is passed over leaves nothing out. The first `known` were made before the page was opened.
 */
export function newsIn(log: Move[], known: number): [number, Move][] {
  return [...log.entries()].slice(Math.max(known, log.length - MOST_AT_ONCE));
}
