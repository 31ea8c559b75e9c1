import type { Scene } from "./types";
import type { View } from "./types.gen";

const TENSION_AT_THE_GUESSING = 0.85;

/** Returns how many Helpers have been played, and how many there are in all. */
export function questionsOf({ log, hand_sizes }: View): { asked: number; count: number } {
  const asked = log.filter(({ type }) => type === "placed").length;
  return { asked, count: hand_sizes.reduce((sum, size) => sum + size, asked) };
}

export function tension({ view, toAct }: Scene): number {
  if (view.puzzle) return 0; // The quietest music leaves room to think.
  if (view.phase !== "placing") return 1 - ((1 - TENSION_AT_THE_GUESSING) * toAct.length) / view.rows.length;
  const { asked, count } = questionsOf(view);
  return (TENSION_AT_THE_GUESSING * asked) / count;
}
