import { type InRoom, isAlone, predictionsOf, sceneOf } from "../room";
import { hasTables, stillPlaying } from "../tables/grouping";
import type { RoomView } from "../types.gen";
import { beatAt, type Playing, paced, TABLE_SECONDS } from "./beats";
import { comparison } from "./comparison";
import { type Moments, pageSeconds } from "./moments";
import { useWakeUp } from "./useWakeUp";

/** In a crowd the TV may hear of an ending half a second after the player who brought it about. */
const CROWD = 12;

/** Returns the seconds by which a phone waits for the TV. */
export function lagBehind(room: RoomView): number {
  return !room.tv || isAlone(room) ? 0 : room.players.length > CROWD ? 0.7 : 0.25;
}

/** Returns the tables whose players are still being shown how their match ended. */
export function findingOut({ tablesEnded }: Moments, now: number): number[] {
  return Object.entries(tablesEnded).flatMap(([table, at]) => (now - at < TABLE_SECONDS ? [Number(table)] : []));
}

function ownEnding(inRoom: InRoom, now: number): Playing | undefined {
  const { link, frame, game } = inRoom;
  const { outcome, room } = frame;
  const { ended } = link.moments.value;
  if (ended === undefined || !outcome || !game.beats) return undefined;
  const beats = game.beats({ ...sceneOf(inRoom), outcome, predictions: predictionsOf(frame) });
  return beatAt(paced(beats, isAlone(room) ? "alone" : hasTables(room) ? "table" : "room"), now - ended);
}

/** The TV compares any tables. A phone does so only after a contest, whose winner it would otherwise give away. */
function roundsEnding({ link, frame: { room }, game }: InRoom, now: number): Playing | undefined {
  const moments = link.moments.value;
  const contest = room.tables.some(({ result }) => result?.place);
  if (moments.roundEnded === undefined || stillPlaying(room) || !(link.isTv || contest)) return undefined;
  return beatAt(comparison(room, game, findingOut(moments, moments.roundEnded)), now - moments.roundEnded);
}

/** Returns the beat that this screen should be showing in place of a result, if there is one. */
export function useEnding(inRoom: InRoom | undefined): Playing | undefined {
  const now = pageSeconds() - (inRoom && !inRoom.link.isTv ? lagBehind(inRoom.frame.room) : 0);
  const playing = inRoom && (ownEnding(inRoom, now) ?? roundsEnding(inRoom, now));
  useWakeUp(playing?.left);
  return playing;
}
