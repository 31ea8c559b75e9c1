import type { RoomView } from "../types.gen";

export const STOP_SECONDS = 15;
/** With more tables than this, each would be on too seldom, and a race of them all says more. */
const MOST_TOURED = 4;

/**
 * Returns the table that a TV which nobody steers should show, or null for all of them. It goes round the tables that
 * are playing, and turns to one that is having its ending. A teacher's TV stays on the race.
 */
export function tourStop(room: RoomView, shown: number | null, ending: number[], seconds: number): number | null {
  if (room.classroom || room.tables.length > MOST_TOURED) return null;
  if (ending.length) return shown !== null && ending.includes(shown) ? shown : (ending[0] ?? null);
  const playing = room.tables.flatMap(({ phase }, number) => (phase === "playing" ? [number] : []));
  return playing[Math.floor(seconds / STOP_SECONDS) % playing.length] ?? null;
}
