import type { Effect } from "../../../shell/sound/effect";

const PITCHES = [784, 988, 1319];

/** Returns a chime for each star that was won, timed to its landing. */
export function starsLanding(won: boolean[]): Effect {
  const chimes = PITCHES.map((pitch, place) => ({ wave: "bell" as const, pitch, at: 0.2 + 0.2 * place, seconds: 0.6 }));
  return { kind: "news", tones: chimes.filter((_, place) => won[place]) };
}

/** The quietest and the loudest of them. */
export const sounds = { oneStar: starsLanding([true]), threeStars: starsLanding([true, true, true]) };
