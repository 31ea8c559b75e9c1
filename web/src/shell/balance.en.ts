/** Verdicts for the lobby's line on balance. */

const LOPSIDED = 0.3;
const FAIR = 0.12;

/**
 * Returns a verdict on how hard a game is. `steps` are the least shares of wins that count as easy, as middling and
 * as hard.
 */
export function difficulty(won: number, steps: [number, number, number]): string {
  return ["Easy", "A fair challenge", "Hard", "Very hard"][steps.filter((step) => won < step).length] ?? "";
}

export function fairness(won: number, winners: string, others: string): string {
  const lean = Math.abs(won - 0.5);
  if (lean <= FAIR) return "Fair to both sides";
  return `${lean > LOPSIDED ? "Much easier" : "Easier"} for ${won > 0.5 ? winners : others}`;
}
