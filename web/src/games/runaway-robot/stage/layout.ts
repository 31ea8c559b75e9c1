/** Where things stand across the stage, in em from its left edge. */
import type { Spot } from "../types";

export const WIDTH = 61;
const [EDGE, GAP, PADDING] = [0.5, 0.7, 0.3];
const WIDEST_SLOT = 6;
/** A row of one tile still needs room for its player's name. */
const FEWEST_SLOTS = 1.8;

export interface Layout {
  /** The width that each tile has, with its clues. */
  slot: number;
  benches: { left: number; width: number }[];
  middleOf(spot: Spot): number;
}

export function layoutOf(rows: unknown[][]): Layout {
  const slots = rows.map((row) => Math.max(row.length, FEWEST_SLOTS));
  const total = slots.reduce((sum, count) => sum + count);
  const between = GAP * (rows.length - 1) + 2 * PADDING * rows.length;
  const slot = Math.min(WIDEST_SLOT, (WIDTH - 2 * EDGE - between) / total);
  let next = (WIDTH - between - total * slot) / 2;
  const benches = slots.map((count) => {
    const bench = { left: next, width: count * slot + 2 * PADDING };
    next += bench.width + GAP;
    return bench;
  });
  function middleOf(spot: Spot) {
    const { left = 0, width = 0 } = benches[spot.seat] ?? {};
    return left + width / 2 + (spot.slot + 0.5 - (rows[spot.seat]?.length ?? 0) / 2) * slot;
  }
  return { slot, benches, middleOf };
}
