import { isRace } from "../lookup";
import type { Party } from "../types";

/**
 * Returns each seat's piece at one point of a finished match. In Stealth it is the piece on which they were next
 * caught, or else the one that they ended on.
 */
export function piecesAt(view: Party, final: Party): (number | undefined)[] {
  if (isRace(view)) return final.dashes[view.dash]?.people ?? [];
  return view.players.map(({ role, back_on }, seat) => {
    if (role === "officer" || back_on !== null) return undefined;
    const caught = final.log.find((each) => each.kind === "catch" && each.seat === seat && each.beat >= view.beat);
    return caught?.piece ?? final.pieces.find((piece) => piece.seat === seat)?.id;
  });
}
