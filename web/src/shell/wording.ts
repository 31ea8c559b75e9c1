/** What message files use to set names, lists and numbers into sentences. */
import { signal } from "@preact/signals";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** The marks that `named` puts round a name. They are invisible, and the outer two fence off its direction. */
const MARKED_NAME = /\u2068\u2063(.*?)\u2063\u2069/su;

/**
 * Returns someone's words set into a sentence. Right-to-left ones are fenced off, so that they can't reorder the rest.
 */
export function quoted(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Returns a name or a code set into a sentence. The page shows it as it is, also when the browser translates the rest.
 */
export function named(name: string): string {
  return splitAtNames(name).length > 1 ? name : `\u2068\u2063${name}\u2063\u2069`;
}

/** Returns the parts of a sentence, of which every second one is a name. */
export function splitAtNames(sentence: string): string[] {
  return sentence.split(MARKED_NAME);
}

/** Returns the sentence as plain text, for where no element can go. */
export function withoutNameMarks(sentence: string): string {
  return splitAtNames(sentence)
    .map((part, place) => (place % 2 ? quoted(part) : part))
    .join("");
}

export function listOf(items: (string | number)[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items.map((item) => quoted(String(item))));
}

export function listOfNames(names: string[]): string {
  return listOf(names.map(named));
}

/** Returns the sentence with each `{name}` replaced by that parameter. A list is written with commas. */
export function filledIn(sentence: string, params: Record<string, unknown>): string {
  return sentence.replace(/\{(\w+)\}/g, (gap, name) =>
    name in params
      ? [params[name]]
          .flat()
          .map((item) => quoted(String(item)))
          .join(", ")
      : gap,
  );
}

/** Whether the room on this page has school wording. A screen that shows words from `atSchool` follows it. */
export const schoolWording = signal(false);

/** Returns the words for a class, which doesn't meet in the evening, or else those for a party. */
export function atSchool(forClass: string, forParty: string): string {
  return schoolWording.value ? forClass : forParty;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Returns minutes and seconds, by default rounded up so that a countdown reaches 0:00 only when it ends. */
export function clockTime(milliseconds: number, round = Math.ceil): string {
  const seconds = Math.max(0, round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
