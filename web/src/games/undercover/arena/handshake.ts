import type { Arena, Piece } from "../types";

/** Returns the Officer whose hand the viewer is shaking, if it is one's. A tap would only give the viewer away. */
export function officerInHand(view: Arena): Piece | undefined {
  const partner = view.pieces[view.pieces[view.you ?? -1]?.shaking ?? -1];
  return partner?.role === "officer" ? partner : undefined;
}

/** Returns whether the viewer tapped a piece that may be a Robot, for all that they know. */
export function mayHaveKilled({ me }: Arena, { id, role }: Piece): boolean {
  const knownPerson =
    (!!role && role !== "robot") || me?.mates.includes(id) || me?.felt.some(({ piece }) => piece === id);
  return !knownPerson && !!me?.tapped.some(({ piece }) => piece === id);
}
