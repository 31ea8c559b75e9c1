/** What the screens ask about an evening's standings. */
import type { Someone } from "../robots/Robot";
import { type InRoom, playerOf } from "../room";
import type { EveningView, RoomView, StandingView } from "../types.gen";

export type InEvening = InRoom & { evening: EveningView };
export type Ranked = StandingView &
  Someone & {
    device: string | null;
    /** Everyone has the same points, so that a place would mean nothing. */
    level: boolean;
    wasLevel: boolean;
  };

const STEPS = 3;
export const MOST_ON_PODIUM = 7;

export function ranked(room: RoomView, { standings }: EveningView): Ranked[] {
  const level = standings.every(({ place }) => place === 1);
  const wasLevel = standings.every(({ was }) => was === 1);
  return standings.map((each) => {
    const { robot = null, bot = null, device = null } = playerOf(room, each.player) ?? {};
    return { ...each, robot, bot, device, level, wasLevel };
  });
}

/** Returns, for each of these, where in the list they stood before the latest round. */
export function formerOrder(people: StandingView[]): number[] {
  const before = [...people].sort((a, b) => a.was - b.was || people.indexOf(a) - people.indexOf(b));
  return people.map((each) => before.indexOf(each));
}

export interface Step {
  place: number;
  points: number;
  people: Ranked[];
}

/** Returns the podium's steps, best first. A crowded podium has no third step for those without a point. */
export function steps(people: Ranked[]): Step[] {
  const placed = people.filter(({ place }) => place <= STEPS);
  const onPodium = placed.filter(({ place, points }) => points > 0 || place < STEPS || placed.length <= MOST_ON_PODIUM);
  return onPodium
    .filter((each, index) => each.place !== onPodium[index - 1]?.place)
    .map(({ place, points }) => ({ place, points, people: onPodium.filter((each) => each.place === place) }));
}

/** Returns whether the standings may be shown. After the last round they would give the podium away. */
export function hasStandings(evening: EveningView): boolean {
  return evening.round > 0 && !evening.over && !evening.playing;
}
