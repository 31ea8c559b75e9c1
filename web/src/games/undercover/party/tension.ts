import { catchesOf } from "./Heading";
import { isRace } from "./lookup";
import type { Party } from "./types";

export function partyTension(view: Party): number {
  const { board, pieces, tiles, played } = view;
  if (view.phase !== "playing") return 0;
  if (!isRace(view)) return Math.min(1, Math.max(played / board.beats, catchesOf(view) / board.catches_to_end));
  return Math.min(1, Math.max(...pieces.map(({ at }) => at[0] + 1)) / (tiles[0]?.length ?? 1));
}
