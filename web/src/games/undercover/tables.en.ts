/** How a table is doing, in a room that has several. The words suit a school too. */
import type { Progress, TableResult } from "../../shell/types.gen";
import { listOfNames, named } from "../../shell/wording";
import { w as party } from "./party/words.en";
import { w } from "./words.en";

export function progressLine({ stage, done = 0, total }: Progress): string {
  if (stage === "hunting") return `${done} of ${total} caught`;
  if (stage === "catching") return party.caught(done, total ?? 0);
  if (stage === "dashing") return party.dash(done, total ?? 0);
  if (stage === "racing") return total && total > 1 ? w.heat(done, total) : "Racing";
  return "Lining up";
}

export function resultLine({ winners, reason }: TableResult): string {
  const [first, ...others] = winners;
  if (first === undefined)
    return reason === "finish" ? "A Robot won" : reason === "points" ? "Nobody scored" : "Nobody finished";
  return others.length > 1 ? `${named(first)} and ${others.length} others won` : `${listOfNames(winners)} won`;
}
