/** Progress as the end of a link. It is JSON, compressed with zlib, whose checksum tells a damaged link. */
import { deflate, inflate } from "pako";
import { fromBase64Url, toBase64Url } from "../base64";
import { PROGRESS_LINK } from "../route";
import { daysAfter, daysBetween, SOLVED_ON_THE_DAY } from "./days";
import type { Facts } from "./store";

const LONGEST_LINK = 16_000;
const MOST_LINES = 60;
const HIGHEST = 1e9;
const MOST_DAYS = 40_000;
const DAY_KEY = /^([\w-]+)\/day:(\d{4}-\d\d-\d\d)$/;
const FACT_KEY = /^[\w-]+\/.{1,120}$/;

interface Packed {
  version: 1;
  facts: Facts;
  /** For each game, the first day played, and a digit for it and for each day after. Years then fit in a QR code. */
  days: Record<string, [first: string, marks: string]>;
}

export function progressPath(all: Facts): string {
  const packed: Packed = { version: 1, facts: {}, days: {} };
  for (const [key, value] of Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [, game, day] = key.match(DAY_KEY) ?? [];
    if (game && day) {
      const [first, marks] = packed.days[game] ?? [day, ""];
      packed.days[game] = [first, marks.padEnd(daysBetween(first, day), "0") + value];
    } else packed.facts[key] = value;
  }
  return PROGRESS_LINK + toBase64Url(deflate(JSON.stringify(packed), { level: 9 }));
}

/** Returns the progress in a link, or in a message that holds one. It is null unless the whole of it is sound. */
export function progressIn(text: string): Facts | null {
  // Mail breaks a long link into lines, and a field turns those breaks into spaces. Other words may follow the link.
  const lines =
    text
      .split(PROGRESS_LINK)[1]
      ?.match(/^[\w\s>-]+/)?.[0]
      .match(/[\w-]+/g) ?? [];
  let code = "";
  for (const line of lines.slice(0, MOST_LINES)) {
    code += line;
    const found = code.length <= LONGEST_LINK && unpacked(code);
    if (found) return found;
  }
  return null;
}

function unpacked(code: string): Facts | null {
  try {
    const { version, facts, days }: Packed = JSON.parse(inflate(fromBase64Url(code), { toText: true }));
    const runs = Object.entries(days);
    if (version !== 1 || runs.reduce((sum, [, [, marks]]) => sum + marks.length, 0) > MOST_DAYS) return null;
    const marked = runs.flatMap(([game, [first, marks]]) =>
      [...marks].flatMap((mark, after) => (mark === "0" ? [] : [[`${game}/day:${daysAfter(first, after)}`, +mark]])),
    );
    const all: Facts = { ...facts, ...Object.fromEntries(marked) };
    return Object.entries(all).every(isSound) ? all : null;
  } catch {
    return null;
  }
}

function isSound([key, value]: [string, number]): boolean {
  const day = key.match(DAY_KEY)?.[2];
  const fits = day ? daysAfter(day, 0) === day && value <= SOLVED_ON_THE_DAY : value <= HIGHEST;
  return FACT_KEY.test(key) && Number.isInteger(value) && value > 0 && fits;
}
