/** How a table is doing, in a room that has several. */
import type { Progress, TableResult } from "../../shell/types.gen";
import { w } from "./words.en";

export function progressLine({ done = 0, total = null }: Progress): string {
  return w.round(done + 1, total);
}

export function resultLine({ reason, score }: TableResult): string {
  const { "rounds to win": rounds, "players lost": lost } = score;
  if (rounds === undefined) return w.result.headlines[reason] ?? "";
  const how = reason === "warhead" ? "Warhead home" : "Mowers wrecked";
  return `${how} in ${rounds} ${rounds === 1 ? "round" : "rounds"}${lost ? `, ${lost} mown down` : ""}`;
}
