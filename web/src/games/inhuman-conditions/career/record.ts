/** An Investigator's career, as a device keeps it. Ranks count from 0, and go on past the last that has cases. */
import { id } from "../../../../../src/robotnight/games/inhuman_conditions/about.json";
import RANKS from "../../../../../src/robotnight/games/inhuman_conditions/content/cases.json";
import type { Finished, NextStep } from "../../../shell/games";
import { recall, remember } from "../../../shell/preferences";
import { best, count, countOne, reach } from "../../../shell/progress/store";
import { INVESTIGATOR, SUSPECT } from "../lookup";
import type { Types, View } from "../types.gen";
import { cw } from "./words.en";

export const TOP = RANKS.length - 1;
export const CASES = RANKS.flat();
export const ENDS = ["right", "shame", "fooled", "killed"] as const;
export type End = (typeof ENDS)[number];

export const FEWEST_ANSWERS = 3;
export const LEAST_PERCENT = 60;
const MERITS = [3, 3, 4, 4, 5];
const MERITS_AT_THE_TOP = 5;
const COST_OF_A_MISTAKE = 2;
export const LATEST = 6;

export const rankNow = () => best(id, "rank");
export const tally = (end: End) => count(id, end);
export const casesClosed = () => ENDS.reduce((sum, end) => sum + tally(end), 0);
const casesOf = (rank: number) => RANKS[Math.min(rank, TOP)] ?? [];

export function nextCase(): string {
  const cases = casesOf(rankNow());
  // The top's cases go on in turn from one grade to the next.
  return cases[count(id, `closed:${Math.min(rankNow(), TOP)}`) % cases.length]?.id ?? "easy";
}

/** Returns how far the Investigator is with each of the things that a promotion takes. */
export function prospects(rank = rankNow()) {
  const needed = MERITS[rank] ?? MERITS_AT_THE_TOP;
  const merits = Math.max(0, Math.min(needed, count(id, `earned:${rank}`) - count(id, `lost:${rank}`)));
  const [human, robot] = [best(id, `human:${rank}`) > 0, best(id, `robot:${rank}`) > 0];
  const percent = Math.floor((100 * tally("right")) / Math.max(1, casesClosed()));
  return {
    merits,
    needed,
    human,
    robot,
    percent,
    due: merits === needed && human && robot && percent >= LEAST_PERCENT,
  };
}

/** Returns the merits that a mistake would cost now. */
export const atStake = () => Math.min(prospects().merits, COST_OF_A_MISTAKE);

/** The fact `latest` is the number of cases, followed by a digit in base 4 for each of the latest. So it only rises. */
const DIGITS = ENDS.length ** LATEST;

export function latestEnds(): End[] {
  const fact = best(id, "latest");
  const digits = (fact % DIGITS).toString(ENDS.length).padStart(LATEST, "0");
  return [...digits.slice(Math.max(0, LATEST - Math.floor(fact / DIGITS)))].flatMap((digit) => ENDS[+digit] ?? []);
}

function file(end: End): void {
  const fact = best(id, "latest");
  const digits = ((fact % DIGITS) * ENDS.length + ENDS.indexOf(end)) % DIGITS;
  reach(id, "latest", (Math.floor(fact / DIGITS) + 1) * DIGITS + digits);
  countOne(id, end);
}

/** What a case did for the career. */
export interface Entry {
  match: string;
  end: End;
  /** Whether the stamp came before the Suspect had been heard. */
  hasty: boolean;
  change: number;
  promoted: boolean;
}

/** A result isn't told its match's id, and the times of the lines are as good. */
const matchOf = ({ lines }: View) => lines.map(({ at, text }) => `${at}:${text?.length}`).join();

/** Returns the entry for a match, if it is the last case that this device closed. */
export function entryFor(view: View): Entry | undefined {
  const entry: Entry | null = JSON.parse(recall("inhuman:last-case") ?? "null");
  return casesClosed() && entry?.match === matchOf(view) ? entry : undefined;
}

export function keepProgress({ view, outcome, preset, own }: Finished<Types>): void {
  const { stage } = view;
  const rank = rankNow();
  const isCase = casesOf(rank).some((each) => each.id === preset) && own.includes(INVESTIGATOR);
  if (!isCase || stage.type !== "interview" || outcome.reason === "stopped") return;
  const human = view.reveal?.cards[SUSPECT]?.[0]?.card.type === "human";
  const mistake = stage.evaluation === "dead" ? "killed" : human ? "shame" : "fooled";
  const end = outcome.winners.includes(INVESTIGATOR) ? "right" : mistake;
  const hasty = view.lines.filter(({ seat, step }) => seat === SUSPECT && step === "interview").length < FEWEST_ANSWERS;
  const { merits, needed } = prospects();
  const change = end === "right" ? Number(!hasty && merits < needed) : -atStake();
  for (let done = 0; done < Math.abs(change); done++) countOne(id, `${change > 0 ? "earned" : "lost"}:${rank}`);
  const earned = end === "right" && !hasty;
  if (earned) reach(id, `${human ? "human" : "robot"}:${rank}`, 1);
  file(end);
  countOne(id, `closed:${Math.min(rank, TOP)}`);
  const promoted = earned && prospects().due;
  if (promoted) reach(id, "rank", rank + 1);
  remember("inhuman:last-case", JSON.stringify({ match: matchOf(view), end, hasty, change, promoted } satisfies Entry));
}

export function nextPreset({ preset }: Pick<Finished<Types>, "preset">) {
  if (preset !== "lesson-as-suspect" && !CASES.some((each) => each.id === preset)) return undefined;
  return { preset: nextCase(), label: cw.take(casesClosed()) };
}

export function next(): NextStep {
  const status = cw.status(cw.rank(rankNow()).title, tally("right"), tally("shame"));
  return { label: cw.take(casesClosed()), status, start: { preset: nextCase() } };
}
