import { useState } from "preact/hooks";
import { type InRoom, playerOf } from "../room";
import type { PlayerView, StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Builder, guestName } from "./Builder";
import { words } from "./words.en";

export function onThisDevice({ room, you }: StateFrame): PlayerView[] {
  return room.players.filter(({ device }) => you && device === you);
}

/** Returns the builder, while it is open, and the function that opens it for a player. */
export function useBuilder(inRoom: InRoom) {
  const [id, open] = useState<string>();
  const player = playerOf(inRoom.frame.room, id);
  return [player && <Builder {...inRoom} player={player} onClose={() => open(undefined)} />, open] as const;
}

/** Shows a button for each robot on this device. */
export function ChangeRobots(inRoom: InRoom) {
  const [builder, build] = useBuilder(inRoom);
  return (
    <>
      {onThisDevice(inRoom.frame).map((player) => (
        <Button key={player.id} onClick={() => build(player.id)}>
          <Avatar of={player} /> {words.change(guestName(inRoom.frame, player))}
        </Button>
      ))}
      {builder}
    </>
  );
}
