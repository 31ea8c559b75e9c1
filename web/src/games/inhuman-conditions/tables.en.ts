/** How a table is doing, in a room that has several. */
import type { Progress, TableResult } from "../../shell/types.gen";
import { listOfNames } from "../../shell/wording";
import { results } from "./results.en";

const NOBODY = { investigator: "", suspect: "", robots: [], elected: "", room: "" };

export function progressLine({ stage, done = 0, total }: Progress): string {
  const place = `${done + 1} of ${total}`;
  const lines: Record<string, string> = {
    interview: "Interviewing",
    final_question: "The Final Question",
    conversation: "In conversation",
    final_statement: "Closing lines",
    introductions: `Introduction ${place}`,
    spotlight: `Spotlight ${place}`,
    closing: `Closing speech ${place}`,
    round: `Round ${place}`,
    vote: "Voting",
    verdict: "Deciding",
  };
  return lines[stage] ?? "Doing the paperwork";
}

export function resultLine({ reason, winners }: TableResult): string {
  const onPoints = ["most_points", "tie_broken", "shared"].includes(reason);
  return onPoints ? `${listOfNames(winners)} won` : (results[reason]?.(NOBODY)[0] ?? "");
}
