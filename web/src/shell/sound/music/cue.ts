/** What music a room calls for. */
import { type InRoom, sceneOf } from "../../room";
import type { TableView } from "../../types.gen";
import { music as lobby } from "./music";
import type { Tune } from "./tune";

export interface Cue {
  tune: Tune;
  tension: number;
}

function shareDone({ phase, progress }: TableView): number {
  return phase !== "playing" ? 1 : progress?.total ? (progress.done ?? 0) / progress.total : 0;
}

/** Returns how near its end the play on this screen is, or null if it must be silent. */
function tensionOf(inRoom: InRoom): number | null {
  const { frame, game } = inRoom;
  const { room } = frame;
  if (room.paused || room.held || room.stalled) return null;
  if (frame.view !== null && game.tension) return game.tension(sceneOf(inRoom));
  if (game.music?.isSpoken?.(room.options)) return null;
  if (!room.tables.length) return 0;
  if (room.tables.every(({ phase, paused }) => paused || phase !== "playing")) return null;
  return room.tables.reduce((sum, table) => sum + shareDone(table), 0) / room.tables.length;
}

/** Returns the music to play, if any. An ending keeps the tune that was playing, but calms it. */
export function cueFor(inRoom: InRoom, ending: boolean, playing: Tune | undefined): Cue | undefined {
  const { link, frame, game } = inRoom;
  const { room } = frame;
  const othersPlay = room.tables.length > 1 && room.tables.some(({ phase }) => phase === "playing");
  if (!link.online.peek() || (othersPlay && game.music?.isSpoken?.(room.options))) return undefined;
  if (ending) return playing && { tune: playing, tension: 0 };
  if (room.phase !== "playing") return { tune: lobby, tension: 0 };
  const tension = tensionOf(inRoom);
  return tension === null || !game.music
    ? undefined
    : { tune: game.music, tension: Math.max(0, Math.min(tension || 0, 1)) };
}
