/** How a table is doing, in a room that has several. */
import type { Progress, TableResult } from "../../shell/types.gen";

export function progressLine({ stage, done = 0, total }: Progress): string {
  return stage === "asking" ? `Question ${done + 1} of ${total}` : "Guessing";
}

export function resultLine({ reason, score }: TableResult): string {
  if (reason === "wrong_declaration") return "Lost by naming a robot wrongly";
  const { "wrong guesses": wrong, "robots not flipped": faceDown } = score;
  const guesses = wrong ? `${wrong} guessed wrong` : "all guessed right";
  return `${reason === "caught" ? "Caught it" : "It got away"}: ${guesses}, ${faceDown} ${faceDown === 1 ? "robot" : "robots"} never worked out`;
}
