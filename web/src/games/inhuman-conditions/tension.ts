import type { Scene, Step } from "./types";
import type { Clock } from "./types.gen";

/** In a spoken game, these are the only steps at which people just pick a card or a name. */
const WORDLESS: Step[] = [
  "penalty",
  "draft",
  "penalty_vote",
  "module",
  "background",
  "assign_background",
  "vote",
  "tie_break",
  "election",
  "casting_vote",
];
const DECIDING: Step[] = [
  "final_question",
  "final_answer",
  "verdict",
  "final_statement",
  "vote",
  "tie_break",
  "spinal_tap",
  "election",
  "casting_vote",
  "decision",
];

/** Returns the milliseconds on a clock. Without the game time, a running clock is taken to be full. */
export function timeLeft(clock: Clock, now: Scene["now"]): number {
  const ticking = clock.ends !== null && now ? clock.ends - now() : null;
  return Math.max(0, Math.min(clock.length, clock.left ?? ticking ?? clock.length));
}

export function tension({ view: { step, talk, clock, stage }, now }: Scene): number | null {
  if (step === "consent" || (talk === "voice" && !WORDLESS.includes(step))) return null;
  if (DECIDING.includes(step)) return 1;
  const gone = clock ? 1 - timeLeft(clock, now) / clock.length : 0;
  if (stage.type === "two-roombas") return (0.9 * (stage.round - (clock ? 1 - gone : 0))) / 3;
  if (stage.type !== "great-debate") return 0.9 * gone;
  return (0.9 * (["introductions", "spotlight", "closing"].indexOf(stage.phase) * 3 + stage.done.length + gone)) / 9;
}
