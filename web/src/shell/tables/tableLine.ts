import type { AnyGame } from "../games";
import type { TableView } from "../types.gen";
import { tables } from "./words.en";

/** Returns a few words on how a table is doing: the game's own, where it has some. */
export function tableLine({ phase, paused, progress, result }: TableView, game: AnyGame): string {
  if (phase === "lobby") return tables.notStarted;
  if (phase === "playing")
    return paused ? tables.paused : (progress && game.progressLine?.(progress)) || tables.playing;
  if (!result) return tables.finished;
  return game.resultLine?.(result) || (result.winners.length ? tables.won(result.winners) : tables.finished);
}
