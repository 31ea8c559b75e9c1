import type { InRoom } from "../room";
import { pageSeconds } from "../show/moments";
import { findingOut } from "../show/useEnding";
import { useWakeUp } from "../show/useWakeUp";
import type { TableView } from "../types.gen";

/** Returns the room's tables, without the result of any whose players are still being shown their ending. */
export function useShownTables({ link, frame }: InRoom): TableView[] {
  const kept = findingOut(link.moments.value, pageSeconds());
  useWakeUp(kept.length ? 1 : undefined);
  return frame.room.tables.map((table, number) => (kept.includes(number) ? { ...table, result: null } : table));
}
