import { nameOf } from "../lookup";
import type { Revealed } from "./people";
import { w } from "./words.en";

/** Returns how the game went for the reader. On real tiles most people are Robots, whose game is to play their part. */
export function ownResult({ view, seats, outcome, reveal }: Revealed): [verdict: string, why?: string] | undefined {
  const { you, board } = view;
  const { options } = board;
  const own = reveal.secrets[you ?? -1];
  if (typeof own?.seat !== "number") return undefined;
  if (outcome.winners.includes(own.seat)) return [board.cast.heats > 1 ? w.youWonAHeat : w.youWon];
  if (own.role !== "robot") return [outcome.side === "human" && board.cast.heats > 1 ? w.yourSideWon : w.youLost];

  const hits = reveal.hits.filter(({ piece }) => piece === you);
  if (board.track) {
    const [verdict, why] = hits.length ? w.robot.decoy(hits.length, options) : w.robot.unsuspected(options);
    return [outcome.side === "robot" ? w.yourSideWon : verdict, why];
  }
  if (own.alive) return w.robot.survived(reveal.alive, board.cast.robots, options);
  if (hits[0]) return w.robot.mistaken(nameOf(view, seats, hits[0].by), options);
  const tapper = nameOf(view, seats, reveal.taps.find(({ piece, killed }) => killed && piece === you)?.by ?? null);
  return view.pieces[you ?? -1]?.role ? w.robot.found(tapper) : w.robot.walkedOn(tapper);
}
