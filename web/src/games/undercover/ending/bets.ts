import type { Someone } from "../../../shell/robots/Robot";
import { everyone, type Person, type Revealed } from "../after/people";

export interface Bet {
  suspect: Person;
  people: Someone[];
}

export const isDisguised = ({ secret }: Person) => secret.role === "human" || secret.role === "assassin";

/** Returns the bets of watchers and of players who were out, with the most suspected piece first. */
export function betsOf(ended: Revealed): Bet[] {
  const crowd = everyone(ended);
  const bets = crowd.map((suspect) => ({
    suspect,
    people: [
      ...(ended.predictions ?? []).filter(({ choice }) => choice === `${suspect.piece}`),
      ...crowd.flatMap(({ secret, friend }) => (friend && secret.bets.includes(suspect.piece) ? [friend] : [])),
    ],
  }));
  return bets.filter(({ people }) => people.length).sort((a, b) => b.people.length - a.people.length);
}

export function namesOf(bets: Bet[]): string[] {
  return [...new Set(bets.flatMap(({ people }) => people.map(({ name }) => name)))];
}
