import { useRef, useState } from "preact/hooks";
import { type InRoom, sceneOf } from "../room";
import { matchKey } from "../tables/grouping";

/** Returns the game's last scene, which comes before the result on a screen that saw the match being played. */
export function useFinale(inRoom: InRoom | undefined) {
  const watched = useRef<string | null>(null);
  const [done, setDone] = useState<string | null>(null);
  if (!inRoom) return null;
  const { room, view } = inRoom.frame;
  const match = matchKey(inRoom.frame);
  if (room.phase === "playing") watched.current = match;
  if (room.phase !== "over" || !view || watched.current !== match || done === match) return null;
  const Finale = inRoom.game.finaleOf?.(view);
  return Finale ? <Finale {...sceneOf(inRoom)} onDone={() => setDone(match)} /> : null;
}
