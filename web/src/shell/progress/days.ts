/** The puzzles of the day that this device has played. A day is written as 2027-03-01, and is the player's own. */
import type { DailyResult } from "../games";
import { best, facts, reach } from "./store";

export const TRIED = 1;
export const SHOWN_THE_ANSWER = 2;
export const SOLVED_LATE = 3;
export const SOLVED_ON_THE_DAY = 4;

const DAY_MS = 86_400_000;
/** A puzzle that was begun before midnight still counts for its day this long after. */
const GRACE_MS = 2 * 3_600_000;

export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

/** Returns 0 for Monday, and 6 for Sunday. */
export function weekday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function markOf(game: string, day: string): number {
  return best(game, `day:${day}`);
}

export function isSolved(game: string, day: string): boolean {
  return markOf(game, day) >= SOLVED_LATE;
}

export function daysSolved(game: string): number {
  return Object.entries(facts.value).filter(([key, mark]) => key.startsWith(`${game}/day:`) && mark >= SOLVED_LATE)
    .length;
}

export function keepDay(game: string, day: string, { solved, gaveAway }: DailyResult, now = new Date()): void {
  const onTheDay = day === today(now) || day === today(new Date(now.getTime() - GRACE_MS));
  const fair = onTheDay && ![SHOWN_THE_ANSWER, SOLVED_LATE].includes(markOf(game, day));
  if (solved) reach(game, `day:${day}`, fair ? SOLVED_ON_THE_DAY : SOLVED_LATE);
  else reach(game, `day:${day}`, gaveAway ? SHOWN_THE_ANSWER : TRIED);
}

/** Returns for how many days running each puzzle was solved on its day. Today's breaks nothing while it is open. */
export function streak(game: string, day = today()): number {
  const last = markOf(game, day) > TRIED ? day : daysAfter(day, -1);
  let days = 0;
  while (markOf(game, daysAfter(last, -days)) === SOLVED_ON_THE_DAY) days++;
  return days;
}
