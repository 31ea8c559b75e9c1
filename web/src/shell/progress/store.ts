/** What this device has achieved, as whole numbers that only rise. So two devices merge by taking the higher of each. */
import { signal } from "@preact/signals";
import { keysUnder, recall, remember } from "../preferences";

/** Each key is a game's id, a slash, and the game's own name for the fact. */
export type Facts = Record<string, number>;

const KEY = "progress";

/** Version 0.1 kept a key for each game learned and each level of Sneak in the Grass won. */
function ticksOfFirstVersion(): Facts {
  const learned = keysUnder("learned:").map((game) => [`${game}/learned`, 1]);
  const levels = keysUnder("sneak:beaten:").map((level) => [`sneak-in-the-grass/level:${level}`, 1]);
  return Object.fromEntries([...learned, ...levels]);
}

function stored(): Facts {
  try {
    return merged(ticksOfFirstVersion(), JSON.parse(recall(KEY) ?? "{}"));
  } catch {
    return ticksOfFirstVersion();
  }
}

function merged(ours: Facts, theirs: Facts): Facts {
  const higher = Object.entries(theirs).filter(([key, value]) => value > (ours[key] ?? 0));
  return { ...ours, ...Object.fromEntries(higher) };
}

/** A component that reads it is drawn again when it changes. */
export const facts = signal(stored());

globalThis.addEventListener?.("storage", () => {
  facts.value = stored();
});

/** Adds facts, and lowers none. Storage is read afresh, since another tab may have written to it. */
export function addFacts(more: Facts): void {
  facts.value = merged(stored(), more);
  remember(KEY, JSON.stringify(facts.peek()));
}

/** Returns the highest value that has been reached, or 0. */
export function best(game: string, fact: string): number {
  return facts.value[`${game}/${fact}`] ?? 0;
}

export function reach(game: string, fact: string, value: number): void {
  addFacts({ [`${game}/${fact}`]: value });
}

/** Returns how often something has happened, on this device and on those whose progress it has been given. */
export function count(game: string, fact: string): number {
  const shares = Object.entries(facts.value).filter(([key]) => key.startsWith(`${game}/${fact}@`));
  return shares.reduce((sum, [, share]) => sum + share, 0);
}

/** Each device counts under a name of its own, so that a merge adds the counts up, and a second merge adds nothing. */
export function countOne(game: string, fact: string): void {
  const device = recall("device") ?? Math.random().toString(36).slice(2, 7);
  remember("device", device);
  const key = `${game}/${fact}@${device}`;
  addFacts({ [key]: (stored()[key] ?? 0) + 1 });
}
