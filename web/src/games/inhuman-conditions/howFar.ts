import type { Progress } from "../../shell/types.gen";

/** The stretch of the TV's race that each stage takes. All others are paperwork, at the start. */
const STRETCHES: Record<string, [from: number, to: number]> = {
  introductions: [0.1, 0.3],
  round: [0.1, 0.85],
  spotlight: [0.3, 0.65],
  interview: [0.4, 0.4],
  conversation: [0.4, 0.4],
  closing: [0.65, 0.85],
  final_question: [0.75, 0.75],
  final_statement: [0.75, 0.75],
  vote: [0.9, 0.9],
  verdict: [1, 1],
};

export function howFar({ stage, done = 0, total }: Progress): number {
  const [from, to] = STRETCHES[stage] ?? [0, 0];
  return from + (total ? ((to - from) * done) / total : 0);
}
