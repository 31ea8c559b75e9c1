import { useServerAddress } from "../address";
import { devices, JoinAdvice, Qr, RoomCode } from "../lobby/Invite";
import { Feed, feedOf } from "../play/Chat";
import type { InRoom } from "../room";
import type { RoomView } from "../types.gen";
import { Logo } from "../ui/Logo";
import { t } from "../words.en";
import { TvTally } from "./TvTally";
import { words } from "./words.en";

const LINES_SHOWN = 4;

/**
 * Returns the feed's last lines, without "Ada stopped the game", which under a running game would be taken for news.
 */
function latestLines(inRoom: InRoom) {
  const { classroom, players } = inRoom.frame.room;
  // An older line may have a name that a child typed, which has since become their real name.
  const mayShow = (name: string) => !classroom || players.some((player) => player.name === name);
  return feedOf(inRoom)
    .filter((line) => mayShow(line.name) && ("text" in line || !line.other || mayShow(line.other)))
    .filter((line) => "text" in line || line.kind !== "stopped")
    .slice(-LINES_SHOWN);
}

export function Side(props: InRoom & { tally: boolean }) {
  const { room } = props.frame;
  return (
    <header class="table-side">
      <h1>
        <Logo /> {t.product}
      </h1>
      {room.classroom?.safeguards.code_hidden ? <p>{words.askHost}</p> : <HowToJoin room={room} />}
      {room.phase === "playing" && <Feed lines={latestLines(props)} you={null} />}
      {room.phase === "over" && props.tally && <TvTally room={room} />}
    </header>
  );
}

function HowToJoin({ room }: { room: RoomView }) {
  const reach = useServerAddress(room);
  return (
    <>
      <RoomCode code={room.code} />
      <Qr code={room.code} base={reach.base} />
      {room.locked && <p>{t.invite.locked}</p>}
      {reach.base === null && <p>{t.invite.onlyHere}</p>}
      {reach.base && !room.locked && (
        <p>
          {t.table.joinAt}{" "}
          <strong class="url" translate={false}>
            {reach.base.replace(/^http:\/\//, "")}
          </strong>
        </p>
      )}
      {room.phase === "lobby" && !room.locked && <JoinAdvice room={room} reach={reach} alone={devices(room) === 0} />}
    </>
  );
}
