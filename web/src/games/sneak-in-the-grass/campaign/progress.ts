/** The stars that this device has won. Those won with hints are kept apart, so that a clean win can outdo them. */
import type { Finished, NextStep, SeatLabel } from "../../../shell/games";
import { best, reach } from "../../../shell/progress/store";
import type { Types, View } from "../types";
import { CAMPAIGN } from "./levels";
import { w } from "./words.en";

export const GAME = "sneak-in-the-grass";
export const MOST_STARS = 3;
/** The server keeps this note of a seat through a reload, and shows it at the end. */
export const HINTED = "hinted";

export interface Score {
  stars: number;
  hinted: boolean;
}

export function starsIn({ stars }: View): boolean[] {
  return stars ? [stars.home, stars.unseen, stars.in_par] : [];
}

/** A bot on the team knows the answer, so it counts as a hint. */
export function scoreOf({ view, seats }: { view: View; seats: (SeatLabel & { bot?: string | null })[] }): Score {
  return {
    stars: starsIn(view).filter(Boolean).length,
    hinted: seats.some(({ notes, bot }) => notes?.[HINTED] || bot),
  };
}

export function keepProgress(finished: Finished<Types>): void {
  const { view, outcome } = finished;
  if (!view.options.level || !outcome.winners.length) return;
  const { stars, hinted } = scoreOf(finished);
  // A level from a pack may have no par, and then a win is one star.
  reach(GAME, `${hinted ? "hinted" : "level"}:${view.options.level}`, Math.max(1, stars));
}

export function bestOn(level: string): Score {
  const [clean, hinted] = [best(GAME, `level:${level}`), best(GAME, `hinted:${level}`)];
  return { stars: Math.min(MOST_STARS, Math.max(clean, hinted)), hinted: hinted > clean };
}

export function starsOn(levels: string[]): number {
  return levels.reduce((sum, level) => sum + bestOn(level).stars, 0);
}

/** Goes on from the furthest level won, then back to any that was skipped, and then to any with more to win. */
export function nextAmong(levels: string[]): string | undefined {
  const scores = levels.map(bestOn);
  const furthest = scores.map(({ stars }) => stars > 0).lastIndexOf(true);
  return (
    levels[furthest + 1] ??
    levels[scores.findIndex(({ stars }) => !stars)] ??
    levels[scores.findIndex(({ stars, hinted }) => stars < MOST_STARS || hinted)]
  );
}

export function nextStep(): NextStep {
  const level = nextAmong(CAMPAIGN);
  const stars = starsOn(CAMPAIGN);
  const status = w.starsOf(stars, CAMPAIGN.length * MOST_STARS);
  if (!level) return { label: w.toShuffled, status, start: { options: { robots: 8 } } };
  return { label: w.carryOn(CAMPAIGN.indexOf(level) + 1, stars > 0), status, start: { options: { level } } };
}
