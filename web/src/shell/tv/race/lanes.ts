/** Where each table stands in the race. It goes only by what the server tells everyone, which says nothing of a deal. */
import type { AnyGame } from "../../games";
import type { Mood } from "../../robots/parts";
import type { PlayerView, TableView } from "../../types.gen";

/** Where a game has no last step, a table is half way after this many. */
const HALF_WAY = 6;

/** Returns a table's share of the way to the finishing line. All that have finished stand alike, won or lost. */
export function distance({ phase, progress }: TableView, game: Pick<AnyGame, "howFar">): number {
  if (phase === "over") return 1;
  if (!progress) return 0;
  const { done = 0, total } = progress;
  return Math.min(1, game.howFar?.(progress) ?? done / (total || done + HALF_WAY));
}

/** A robot shows no joy until its table's result is public, and none weeps in front of the whole room. */
export function moodAt({ phase, paused, result }: TableView, { name, connected }: PlayerView): Mood {
  if (result) return result.winners.includes(name) ? "happy" : "calm";
  if (paused || !connected) return "asleep";
  return phase === "over" ? "calm" : "thinking";
}
