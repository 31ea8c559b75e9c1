import type { Beat } from "../../show/beats";
import { sounds as shared } from "../../sound/sounds";
import { type Ranked, type Step, steps } from "../ranking";
import { sounds } from "../sounds";
import { words } from "../words.en";
import { Podium } from "./Podium";

const NOBODY_YET = 4;
const namesOn = ({ people }: Step) => people.map(({ name }) => name);

export function winnersLine(people: Ranked[]): string {
  const winners = people.filter(({ place }) => place === 1).map(({ name }) => name);
  return winners.length === people.length && people.length > 1 ? words.finale.allWin : words.finale.wins(winners);
}

/** Returns the finale: third, second, a pause, and the winner. Second place waits if it would give the winner away. */
export function finaleBeats(people: Ranked[], rounds: number): Beat[] {
  const podium = steps(people);
  const from = (place: number) => <Podium steps={podium} revealedFrom={place} />;
  const lower = podium.slice(1).reverse();
  const onlyWinnersLeft = (step: Step) => (people.length <= 3 || podium.length === 2) && step === podium[1];
  const told = lower.filter((step) => !onlyWinnersLeft(step));
  return [
    { says: words.finale.opening(rounds), picture: from(NOBODY_YET), seconds: 3.5, sound: shared.title },
    ...told.map((step) => ({
      says: words.finale.inPlace(step.place, namesOn(step), step.points),
      picture: from(step.place),
      seconds: 3.5,
      sound: sounds.stepUp,
    })),
    {
      says: words.finale.pause,
      picture: from(Math.min(NOBODY_YET, ...told.map(({ place }) => place))),
      seconds: 3,
      alone: 0.8,
      sound: shared.drumRoll,
    },
    { says: winnersLine(people), picture: from(1), seconds: 5.5, alone: 1.9, sound: sounds.winner },
  ];
}
