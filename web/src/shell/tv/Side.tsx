import { useServerAddress } from "../address";
import { devices, JoinAdvice, Qr, RoomCode } from "../lobby/Invite";
import type { RoomView } from "../types.gen";
import { Logo } from "../ui/Logo";
import { t } from "../words.en";
import { words } from "./words.en";

/** Shows how to join, beside the TV's lobby. */
export function Side({ room }: { room: RoomView }) {
  return (
    <header class="table-side">
      <h1>
        <Logo /> {t.product}
      </h1>
      {room.classroom?.safeguards.code_hidden ? <p>{words.askHost}</p> : <HowToJoin room={room} />}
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
      {!room.locked && <JoinAdvice room={room} reach={reach} alone={devices(room) === 0} />}
    </>
  );
}
