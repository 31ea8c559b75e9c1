/** For message files. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name set into a sentence. One written right to left is fenced off, so that it can't reorder the words around it. */
export function named(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function listOf(items: (string | number)[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items.map((item) => named(String(item))));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Minutes and seconds, by default rounded up so that a countdown reaches 0:00 only when it ends. */
export function clockTime(milliseconds: number, round = Math.ceil): string {
  const seconds = Math.max(0, round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
