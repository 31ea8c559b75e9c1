import { type InRoom, isHost } from "../room";
import { eveningOf } from "./eveningOf";
import { PlanButton } from "./PlanButton";
import { EveningPanel, LookBack } from "./parts";
import { words } from "./start.en";

/** Shows the evening's part of the lobby: the plan, or else the host's button for making one. */
export function LobbyEvening(inRoom: InRoom) {
  const { room } = inRoom.frame;
  const evening = eveningOf(room);
  if (evening) return <EveningPanel {...inRoom} evening={evening} />;
  return (
    <>
      {isHost(inRoom.frame) && <PlanButton {...inRoom} label={words.plan} />}
      {!!room.evening?.standings.length && <LookBack {...inRoom} evening={room.evening} />}
    </>
  );
}
