/** What a device keeps of playing alone: how far it has climbed with a bot, and the puzzles that it has solved. */
import { id } from "../../../../../src/robotnight/games/runaway_robot/about.json";
import type { Finished, NextStep } from "../../../shell/games";
import { daysSolved } from "../../../shell/progress/days";
import { best, count, countOne, reach } from "../../../shell/progress/store";
import { t } from "../../../shell/words.en";
import type { Grade } from "../puzzle/types";
import type { Types } from "../types.gen";
import { sw } from "./words.en";

/** The presets of the climb, from the easiest. */
export const RUNGS = ["easy", "simple", "standard", "expert"] as const;
export const GRADES: Grade[] = ["easy", "medium", "hard", "one-question", "two-questions"];

export const presetOf = (grade: Grade) => `puzzle-${grade}`;
const rungOf = (preset: string | null) => (RUNGS as readonly unknown[]).indexOf(preset);
const rungAfter = (won: number) => RUNGS[won] ?? "expert";
export const rungsWon = () => best(id, "climb");

export function recordOf(grade: Grade) {
  const [tried = 0, solved = 0, unaided = 0] = ["tried", "solved", "unaided"].map((it) => count(id, `${it}:${grade}`));
  return { tried, solved, unaided };
}

/** Only a new puzzle counts: one that is dealt again has no preset, and its answer has been shown. */
export function keepProgress({ view: { puzzle }, outcome, preset }: Finished<Types>): void {
  const won = outcome.winners.length > 0;
  const rung = rungOf(preset);
  if (won && rung >= 0) reach(id, "climb", rung + 1);
  if (!puzzle || preset !== presetOf(puzzle.grade)) return;
  countOne(id, `tried:${puzzle.grade}`);
  if (won) countOne(id, `solved:${puzzle.grade}`);
  if (won && !puzzle.hints.length) countOne(id, `unaided:${puzzle.grade}`);
}

export function nextPreset({ view: { puzzle }, outcome, preset }: Finished<Types>) {
  if (puzzle) return { preset: presetOf(puzzle.grade), label: sw.nextPuzzle };
  if (preset === "lesson") return { preset: RUNGS[0], label: t.end.playForReal };
  const rung = rungOf(preset);
  if (rung < 0) return undefined;
  if (!outcome.winners.length) return { preset: rungAfter(rung), label: sw.again };
  const next = rungAfter(rung + 1);
  return { preset: next, label: next === preset ? sw.anotherDeal : sw.next(sw.rungs[next].name) };
}

export function next(): NextStep {
  const preset = rungAfter(rungsWon());
  const solved = GRADES.reduce((sum, grade) => sum + recordOf(grade).solved, daysSolved(id));
  return {
    label: sw.carryOn(sw.rungs[preset].name),
    status: sw.status(rungsWon(), RUNGS.length, solved),
    start: { preset },
  };
}
