/** The sounds of what happens in a room, outside its game. */
import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../lists";
import { feedOf } from "../play/Chat";
import type { Line } from "../play/useChats";
import type { InRoom } from "../room";
import { ownTable } from "../tables/grouping";
import type { Notice } from "../types.gen";
import { toasts } from "../ui/Toasts";
import type { Effect } from "./effect";
import { play, playHere } from "./play";
import { sounds } from "./sounds";

/** What arrives this soon after connecting is history, not news. */
const HISTORY_MS = 700;
const COUNTED_SECONDS = 5;

const OF_NOTICE: Partial<Record<Notice["kind"], Effect>> = {
  joined: sounds.joined,
  reunited: sounds.joined,
  left: sounds.left,
  removed: sounds.left,
  paused: sounds.paused,
  stopped: sounds.paused,
  resumed: sounds.resumed,
};

function soundOf(line: Line, { link, frame }: InRoom): Effect | undefined {
  // A phone at a table isn't shown most of what the rest of the room says and does.
  const atTable = !!ownTable(frame) && frame.room.phase !== "lobby";
  if ("text" in line)
    return line.player === frame.you || (atTable && line.table !== frame.table) ? undefined : sounds.chat;
  // The TV's lobby plays the landing of the newcomer's robot.
  if (line.kind === "joined" && link.isTv && frame.room.phase === "lobby" && frame.room.tables.length < 2)
    return undefined;
  if (line.kind === "stopped" && frame.room.phase === "playing") return undefined;
  return atTable && line.kind !== "paused" && line.kind !== "resumed" ? undefined : OF_NOTICE[line.kind];
}

function useLineSounds(inRoom: InRoom, lines: Line[]): void {
  const newest = lastOf(lines)?.number ?? 0;
  const heard = useRef({ number: newest, from: 0 });
  useEffect(() => {
    heard.current.from = performance.now() + HISTORY_MS;
  }, [inRoom.link.online.value]);
  useEffect(() => {
    const { number, from } = heard.current;
    const news = performance.now() > from ? lines.filter((line) => line.number > number) : [];
    for (const effect of news.flatMap((line) => soundOf(line, inRoom) ?? [])) play(effect);
    // A table's chat starts again each round. The room's newest can fall too, when the TV turns to another table.
    heard.current.number = newest && Math.max(number, newest);
  }, [newest]);
}

export function useFeedSounds(inRoom: InRoom): void {
  useLineSounds(inRoom, feedOf(inRoom));
  useLineSounds(inRoom, inRoom.link.tableChat.value);
}

/** Counts down a turn's last seconds, for the room and for whoever it is waiting for. */
export function useTimerSounds({ link, frame: { room, seats, to_act } }: InRoom): void {
  const ends = room.paused || room.held || room.stalled || !link.online.value ? null : room.turn_ends;
  const mine = seats.some((seat) => to_act.includes(seat));
  useEffect(() => {
    if (ends === null) return;
    const timers = Array.from({ length: COUNTED_SECONDS + 1 }, (_, left) => {
      // The last comes a moment early, as the server's next frame would cancel it.
      const wait = ends - link.now() - (left * 1000 || 200);
      const sound = () => (mine ? playHere : play)(left ? sounds.hurry : sounds.timeUp);
      return wait > 0 ? setTimeout(sound, wait) : undefined;
    });
    return () => timers.forEach(clearTimeout);
  }, [ends, mine]);
}

/** A refusal in a game with secrets is silent, since its neighbours would hear that a player had tried something. */
export function useRefusalSound({ frame, game }: InRoom): void {
  const refusal = lastOf(toasts.value.filter(({ kind }) => kind === "error"))?.id ?? 0;
  const heard = useRef(refusal);
  useEffect(() => {
    if (refusal <= heard.current) return;
    heard.current = refusal;
    if (frame.room.phase !== "playing" || !frame.seats.length || game.nothingSecret) playHere(sounds.refused);
  }, [refusal]);
}
