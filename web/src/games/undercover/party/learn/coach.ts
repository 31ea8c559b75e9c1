/** What the coach says in a guided game. Its first beats wait for the learner. */
import { ahead, lately, maskName, same, stepsBetween } from "../lookup";
import type { Controls } from "../play/controls";
import type { Me, Party, PartyPlaying, Spot } from "../types";
import { coach } from "./words.en";

interface Coaching {
  says: string;
  trueTo?: Spot;
  hint?: Spot;
}

function racer(view: Party, { tile, exposed }: Me): string {
  const [say, own] = [coach.human, view.pieces[view.you ?? -1]];
  if (view.phase !== "playing" || !tile || !own) return say.scores;
  if (own.seat !== null) return say.sentBack;
  if (view.beat === 1) return say.first(maskName(own), tile);
  if (view.beat <= 3) return exposed ? say.exposed : say.lie(tile);
  if (view.beat === 4) return say.hunt(view.board.options);
  return view.beat <= 6 ? say.hurry : exposed ? say.exposed : say.usual;
}

/** Returns a false move that ends by the tile to which a piece's arrows lead, and that piece. */
function ambush(view: Party, reach: Spot[], trueTo: Spot) {
  const chances = view.pieces.flatMap((piece) => {
    const tile = piece.id !== view.you && piece.did !== "benched" && view.tiles[piece.at[1]]?.[piece.at[0]];
    return tile ? reach.map((to) => ({ piece, to, apart: stepsBetween(to, ahead(piece.at, tile)) })) : [];
  });
  return chances.filter(({ to, apart }) => apart <= 1 && !same(to, trueTo)).sort((a, b) => a.apart - b.apart)[0];
}

function assassin(view: Party, { tile, taps, taps_from }: Me, { reach }: Controls): Coaching {
  const [say, own] = [coach.assassin, view.pieces[view.you ?? -1]];
  if (!own || !tile) return { says: say.benched };
  const trueTo = ahead(own.at, tile);
  const walkTrue = (says: string) => ({ says, trueTo });
  if (view.beat <= 2) return walkTrue(view.beat === 1 ? say.first(maskName(own), tile) : say.second);
  if (taps.some(({ beat }) => beat === view.beat - 1)) return walkTrue(say.tapped(view.board.options));
  if (taps_from > view.beat) return walkTrue(view.waits ? say.wait : say.hurry);
  const lit = (at: Spot) => view.torches.some((torch) => torch.lit.some((spot) => same(spot, at)));
  if (lit(own.at)) return walkTrue(say.lit);
  const chance = ambush(
    view,
    reach.filter((to) => !lit(to)),
    trueTo,
  );
  return chance ? { says: say.strike(maskName(chance.piece)), trueTo, hint: chance.to } : walkTrue(say.nobodyNear);
}

function officer(view: Party, { seat }: Me): string {
  const [say, { options }] = [coach.officer, view.board];
  if (lately(view, 2).some(({ kind, by }) => kind === "catch" && by.includes(seat))) return say.caught;
  return [say.first, say.second, say.ask(options), say.hunt(options)][view.beat - 1] ?? say.hurry(options);
}

export function coaching({ view }: PartyPlaying, me: Me, controls: Controls): Coaching {
  if (me.role === "assassin") return assassin(view, me, controls);
  return { says: (me.role === "human" ? racer : officer)(view, me) };
}
