import { teach } from "../teach.en";
import type { View } from "../types";

/** Where the learner stands at the start of each round, if they have done as they were told. */
const LINE = ["0,2 north", "0,0 north", "1,0 east", "3,0 east", "3,0 east", "3,1 south", "3,2 west", "1,2 west"];

export function tipFor({ players: [player], round, moves }: View): string {
  if (moves === 1) return teach.coach.oneLeft;
  const onTheLine = LINE[round - 1] === `${player?.at} ${player?.facing}`;
  return (onTheLine && teach.coach.rounds[round - 1]) || teach.coach.strayed;
}
