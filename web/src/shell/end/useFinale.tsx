import { useRef, useState } from "preact/hooks";
import { type InRoom, sceneOf } from "../room";

/** Returns the game's last scene, which comes before the result on a screen that saw the match being played. */
export function useFinale(inRoom: InRoom | undefined) {
  const watched = useRef<number | null>(null);
  const [done, setDone] = useState<number | null>(null);
  if (!inRoom) return null;
  const { room, view } = inRoom.frame;
  if (room.phase === "playing") watched.current = room.match_number;
  if (room.phase !== "over" || watched.current !== room.match_number || done === room.match_number) return null;
  const Finale = inRoom.game.finaleOf?.(view);
  return Finale ? <Finale {...sceneOf(inRoom)} onDone={() => setDone(room.match_number)} /> : null;
}
