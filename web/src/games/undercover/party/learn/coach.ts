/** What the coach says in a guided game. Its first beats wait for the learner. */
import { ahead, lately, maskName, same } from "../lookup";
import type { Controls } from "../play/controls";
import type { Me, Party, PartyPlaying, Spot } from "../types";
import { coach } from "./words.en";

function racer(view: Party, { tile, exposed }: Me): string {
  const [say, own] = [coach.human, view.pieces[view.you ?? -1]];
  if (view.phase !== "playing" || !tile || !own) return say.scores;
  if (own.seat !== null) return say.sentBack;
  const script = [
    say.first(maskName(own), tile),
    say.second(tile),
    say.lie(tile),
    say.hunt(view.board.options),
    say.hurry,
    say.hurry,
  ];
  return script[view.beat - 1] ?? (exposed ? say.exposed : say.usual);
}

function assassin(view: Party, { tile, taps, taps_from }: Me): string {
  const [say, own] = [coach.assassin, view.pieces[view.you ?? -1]];
  if (!own || !tile) return say.benched;
  if (taps.some(({ beat }) => beat === view.beat - 1)) return say.tapped(view.board.options);
  if (taps_from > view.beat) return say.wait;
  const script = [say.first(maskName(own), tile), say.second, say.strike, say.strike];
  const lit = view.torches.some((torch) => torch.lit.some((spot) => same(spot, own.at)));
  return script[view.beat - 1] ?? (lit ? say.lit : say.hurry);
}

function officer(view: Party, { seat }: Me): string {
  const [say, { options }] = [coach.officer, view.board];
  if (lately(view, 2).some(({ kind, by }) => kind === "catch" && by.includes(seat))) return say.caught;
  return [say.first, say.second, say.ask(options), say.hunt(options)][view.beat - 1] ?? say.hurry(options);
}

export function coaching({ view }: PartyPlaying, me: Me, { from }: Controls): { says: string; trueTo: Spot | null } {
  const says = { human: racer, assassin, officer }[me.role](view, me);
  return { says, trueTo: me.role === "assassin" && from && me.tile ? ahead(from, me.tile) : null };
}
