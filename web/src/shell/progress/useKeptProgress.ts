import { useLayoutEffect } from "preact/hooks";
import { recall, remember } from "../preferences";
import { finishedOf, type InRoom } from "../room";
import { keepDay } from "./days";
import { reach } from "./store";

const MATCHES_REMEMBERED = 20;

/** Writes each match that this device finishes into its progress: once, however often its result is opened. */
export function useKeptProgress(inRoom: InRoom | undefined): void {
  const match = inRoom?.frame.outcome && inRoom.frame.room.replay;
  useLayoutEffect(() => {
    const finished = inRoom && finishedOf(inRoom);
    const kept = recall("kept")?.split(" ") ?? [];
    if (!match || !finished || kept.includes(match)) return;
    remember("kept", [match, ...kept].slice(0, MATCHES_REMEMBERED).join(" "));
    const { frame, game } = inRoom;
    const daily = frame.room.date && game.dailyResult?.(finished);
    if (frame.room.date && daily) keepDay(frame.room.game, frame.room.date, daily);
    else if (!game.isPuzzle?.(frame.room.options)) reach(frame.room.game, "learned", 1);
    game.keepProgress?.(finished);
  }, [match]);
}
