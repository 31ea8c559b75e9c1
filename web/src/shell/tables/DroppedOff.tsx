import { type InRoom, isHost } from "../room";
import { Button } from "../ui/Button";
import { tables } from "./words.en";

/** Warns the host of those who would hold up a table in the next round, and offers to start it without them. */
export function DroppedOff({ link, frame }: InRoom) {
  const { room } = frame;
  const away = room.players.filter((player) => !player.connected && !player.watching);
  if (!isHost(frame) || !room.grouping || !away.length) return null;
  const sitOut = () =>
    Promise.all(away.map(({ id }) => link.send({ type: "watch", player: id, watching: true, until_back: true })));
  return (
    <div class="dropped-off">
      <p>{tables.droppedOff(away.map(({ name }) => name))}</p>
      <Button onClick={sitOut}>{tables.playWithout}</Button>
    </div>
  );
}
