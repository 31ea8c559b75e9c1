/** When this page saw matches begin and end. One that was not connected then saw nothing, and goes to the result. */
import { matchKey } from "../tables/grouping";
import type { StateFrame } from "../types.gen";

/** Each time is in seconds, on the page's own clock. */
export interface Moments {
  opened?: number | undefined;
  /** The end of the match that the page shows. */
  ended?: number | undefined;
  tablesEnded: Record<number, number>;
  /** The first time in this round that no table was playing. */
  roundEnded?: number | undefined;
  /** When the host ended the evening. */
  finale?: number | undefined;
}

export const NO_MOMENTS: Moments = { tablesEnded: {} };

export const pageSeconds = () => performance.now() / 1000;

export function momentsAfter(moments: Moments, last: StateFrame, frame: StateFrame, now: number): Moments {
  const [before, room] = [last.room, frame.room];
  if (room.evening?.podium) return { ...NO_MOMENTS, finale: before.evening?.podium ? moments.finale : now };
  if (room.phase === "lobby") return NO_MOMENTS;
  const atTables = room.tables.length > 0;
  const sameRound = atTables
    ? before.grouping?.round === room.grouping?.round
    : before.match_number === room.match_number;
  if (before.phase === "lobby" || !sameRound) return { ...NO_MOMENTS, opened: now };

  const tablesEnded = { ...moments.tablesEnded };
  for (const [number, { phase }] of room.tables.entries()) {
    if (phase === "playing") delete tablesEnded[number];
    else if (before.tables[number]?.phase === "playing") tablesEnded[number] = now;
  }
  const playing = ({ tables }: typeof room) => tables.some(({ phase }) => phase === "playing");
  const roundEnds = room.tables.length > 1 && playing(before) && !playing(room);
  const sameMatch = matchKey(last) === matchKey(frame);
  // Someone who turns to a table during its ending joins that ending where it is.
  const joined = frame.following === null ? undefined : tablesEnded[frame.following];
  const ended = sameMatch ? (before.phase === "playing" ? now : moments.ended) : joined;
  return {
    opened: moments.opened,
    ended: room.phase === "over" ? ended : undefined,
    tablesEnded,
    roundEnded: moments.roundEnded ?? (roundEnds ? now : undefined),
  };
}

/** Returns the moments with every ending that has begun long past. */
export function skipped({ roundEnded }: Moments): Moments {
  return { ...NO_MOMENTS, roundEnded: roundEnded === undefined ? undefined : -Infinity };
}
