/** How a table is doing, in a room that has several. */
import type { Progress, TableResult } from "../../shell/types.gen";

const some = (count: number, one: string, many: string) => `${count || "no"} ${count === 1 ? one : many}`;

export function progressLine({ stage, done = 0, total }: Progress): string {
  return stage === "asking" ? `Question ${done + 1} of ${total}` : "Guessing";
}

/** The robots that were left unflipped matter only in a contest, where they settle a tie. */
export function resultLine({ reason, score, place }: TableResult): string {
  if (reason === "wrong_declaration") return "Lost by naming a robot wrongly";
  const { "wrong guesses": wrong = 0, "robots not flipped": faceDown = 0 } = score;
  const ending = reason === "caught" ? "Runaway caught" : "Runaway escaped";
  const guesses = some(wrong, "wrong guess", "wrong guesses");
  if (!place) return `${ending}, with ${guesses}`;
  return `${ending}: ${guesses}, ${faceDown ? `${some(faceDown, "robot", "robots")} not flipped` : "all robots flipped"}`;
}
