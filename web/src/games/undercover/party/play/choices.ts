/** Finding, among the legal actions, the one that a touch or a key means. */
import type { Action } from "../../types";
import { WAYS } from "../lookup";
import type { Piece, Spot, Tile } from "../types";

export type Choice<T extends Action["type"]> = Extract<Action, { type: T }>;

export function allOf<T extends Action["type"]>(legal: Action[], type: T): Choice<T>[] {
  return legal.filter((action): action is Choice<T> => action.type === type);
}

/** Returns the thing that is nearest to a touch, unless all are more than `within` tiles from it. */
export function nearest<T>(things: T[], placeOf: (thing: T) => Spot, [x, y]: Spot, within: number): T | undefined {
  const apart = (thing: T) => Math.hypot(placeOf(thing)[0] - x, placeOf(thing)[1] - y);
  return things.filter((thing) => apart(thing) <= within).sort((a, b) => apart(a) - apart(b))[0];
}

/** Returns the piece that an arrow key leads to from a spot: the nearest that way, and best straight ahead. */
export function towards(pieces: Piece[], placeOf: (piece: Piece) => Spot, from: Spot, way: Tile["facing"]) {
  const [dx, dy] = WAYS[way];
  const costs = pieces.map((piece) => {
    const [x, y] = [placeOf(piece)[0] - from[0], placeOf(piece)[1] - from[1]];
    const along = x * dx + y * dy;
    return { piece, along, cost: along + 2 * Math.abs(x * dy + y * dx) };
  });
  return costs.filter(({ along }) => along > 0).sort((a, b) => a.cost - b.cost)[0]?.piece;
}

/** Returns the piece so many places on from the one that is picked, going round. */
export function along(pieces: Piece[], picked: number | undefined, by: 1 | -1): Piece | undefined {
  const inOrder = by > 0 ? pieces : [...pieces].reverse();
  return inOrder.find(({ id }) => picked !== undefined && (id - picked) * by > 0) ?? inOrder[0];
}
