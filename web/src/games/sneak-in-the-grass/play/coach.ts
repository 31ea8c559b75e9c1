import { teach } from "../teach.en";
import type { Move, View } from "../types";
import { w } from "../words.en";
import type { Walking } from "./useWalk";

const STEP: Move = { type: "step" };
const RIGHT: Move = { type: "turn", side: "right" };

/** For each round, this has where an obedient learner stands, and the moves that they are told to make next. */
const LINE: [string, Move[]][] = [
  ["0,2 north", [STEP, STEP]],
  ["0,0 north", [RIGHT, STEP]],
  ["1,0 east", [STEP, STEP]],
  ["3,0 east", [{ type: "hide" }]],
  ["3,0 east", [RIGHT, STEP]],
  ["3,1 south", [STEP, RIGHT]],
  ["3,2 west", [STEP, STEP]],
  ["1,2 west", [STEP]],
];

/** The coach teaches walking in this round. Any sooner, one touch would play the lesson for the learner. */
const WALKING_ROUND = 7;

export function coachedTurn({ players: [player], round, moves }: View): Move[] | undefined {
  const [stands, turn] = LINE[round - 1] ?? [];
  return moves === 2 && stands === `${player?.at} ${player?.facing}` ? turn : undefined;
}

export function coachAllowsWalking(view: View): boolean {
  return view.round >= WALKING_ROUND || !coachedTurn(view);
}

/** Returns the tip while a way is on offer or being walked, when the main button no longer says Confirm. */
export function tipForWalk({ offered, stopped, going }: Walking): string | undefined {
  if (going) return teach.coach.walking;
  return offered && teach.coach.way(stopped ? w.way.walkOn : w.way.walk);
}

export function tipFor(view: View): string {
  if (view.moves === 1) return teach.coach.oneLeft;
  return (coachedTurn(view) && teach.coach.rounds[view.round - 1]) || teach.coach.strayed;
}
