import type { ComponentChildren } from "preact";
import { toType, useServerAddress } from "../address";
import { devices, PublicPill, Qr, RoomCode } from "../lobby/Invite";
import { FarAway, JoinAdvice } from "../network/parts";
import type { RoomView } from "../types.gen";
import { Logo } from "../ui/Logo";
import { t } from "../words.en";
import { words } from "./words.en";

/** A longer address, such as a tunnel's, is set smaller. */
const LONG_ADDRESS = 30;

/** Shows how to join, in the TV's lobby. */
export function Side({ room, children }: { room: RoomView; children?: ComponentChildren }) {
  const reach = useServerAddress(room);
  const hidden = room.classroom?.safeguards.code_hidden;
  return (
    <header
      class={`table-side ${(reach.base?.length ?? 0) > LONG_ADDRESS ? "long-address" : ""}`}
      style={{ "--wide-letters": room.code.replace(/[^MW]/g, "").length }}
    >
      {!hidden && <Qr code={room.code} base={reach.base} />}
      <div>
        <h1>
          <Logo /> {t.product}
        </h1>
        {hidden ? <p class="ask-host">{words.askHost}</p> : <HowToJoin room={room} base={reach.base} />}
      </div>
      {children}
    </header>
  );
}

export function Trouble({ room }: { room: RoomView }) {
  const reach = useServerAddress(room);
  if (room.locked || room.classroom?.safeguards.code_hidden) return null;
  return (
    <JoinAdvice room={room} reach={reach} alone={devices(room) === 0}>
      {reach.server?.cloudflared && <FarAway room={room} reach={reach} />}
    </JoinAdvice>
  );
}

function HowToJoin({ room, base }: { room: RoomView; base: string | null | undefined }) {
  return (
    <>
      {base && !room.locked && (
        <p>
          {t.table.joinAt} <PublicPill />{" "}
          <strong class="url" translate={false}>
            {toType(base)}
          </strong>
        </p>
      )}
      <RoomCode code={room.code} />
      {room.locked && <p>{t.invite.locked}</p>}
      {base === null && <p>{t.invite.onlyHere}</p>}
    </>
  );
}
