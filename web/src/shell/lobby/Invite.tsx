import { useState } from "preact/hooks";
import { atThisComputer, isPublic, linkTo, type ServerAddress, useServerAddress } from "../address";
import { picksNames } from "../class/NamePicker";
import { OpenTv, TvAddress } from "../class/OpenTv";
import { words } from "../class/words.en";
import { FarAway, JoinAdvice } from "../network/parts";
import { hasOwnDevice, type InRoom, isHost, playerOf } from "../room";
import { root } from "../route";
import type { RoomView } from "../types.gen";
import { Check } from "../ui/Check";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { t } from "../words.en";
import { OnThisDevice } from "./Players";

/** Shows the ways to bring someone in. Children can only share their device: it is the teacher who gives out the code. */
export function Invite(props: InRoom) {
  return (
    <>
      <OnThisDevice {...props} />
      {!picksNames(props.frame) && <Invitation {...props} />}
    </>
  );
}

/** It is open while the host has nobody to play with, or runs a room with no TV. Once touched, it stays as it was left. */
function Invitation(props: InRoom) {
  const { frame } = props;
  const { room } = frame;
  const [chosen, setChosen] = useState<boolean>();
  const needed = devices(room) === 1 || (!room.tv && !!playerOf(room, frame.you)?.watching);
  const open = chosen ?? (isHost(frame) && needed);
  return (
    <section class="panel invite" aria-label={t.invite.title} onFocusIn={() => setChosen(open)}>
      <button type="button" class="invite-fold" aria-expanded={open} onClick={() => setChosen(!open)}>
        <strong>{t.invite.title}</strong>
        {(isHost(frame) || atThisComputer) && <PublicPill />}
        {room.locked && <Icon name="lock" />}
        {!open && <RoomCode code={room.code} />}
        <Icon name="right" />
      </button>
      {open && <WaysIn {...props} />}
    </section>
  );
}

export function PublicPill() {
  return isPublic(useServerAddress().server) ? <span class="pill gold">{t.invite.public}</span> : null;
}

function WaysIn({ link, frame }: InRoom) {
  const { room } = frame;
  const reach = useServerAddress(room);
  return (
    <>
      <div class="invite-code">
        <RoomCode code={room.code} />
        <Qr code={room.code} base={reach.base} />
      </div>
      {reach.base === null && <p class="hint">{t.invite.onlyHere}</p>}
      {reach.base !== undefined && <CopyLink url={linkTo(reach, `r/${room.code}`)} />}
      {isHost(frame) && !room.tv && <TvAddress room={room} />}
      {isHost(frame) && room.phase === "lobby" && playerOf(room, frame.you)?.watching && (
        <>
          <OpenTv code={room.code} />
          <p class="hint">{words.run.keepOpen}</p>
        </>
      )}
      {isHost(frame) ? (
        <Check checked={room.locked} onChange={() => link.send({ type: "lock", locked: !room.locked })}>
          {t.invite.lock}
        </Check>
      ) : (
        room.locked && <p class="hint">{t.invite.locked}</p>
      )}
      <div>
        <JoinAdvice room={room} reach={reach} alone={isHost(frame) && devices(room) === 1} />
        <FarAway
          room={room}
          reach={reach}
          setAddress={isHost(frame) ? (url) => link.send({ type: "set_address", url }) : undefined}
        />
      </div>
    </>
  );
}

export function devices(room: RoomView): number {
  return room.players.filter(hasOwnDevice).length;
}

export function RoomCode({ code }: { code: string }) {
  return (
    <span class="room-code">
      <span>{t.invite.code}</span>
      <strong class="code" translate={false}>
        {code}
      </strong>
    </span>
  );
}

export function Qr({ code, base }: { code: string; base: ServerAddress["base"] }) {
  if (!base) return null;
  const src = `${root}api/rooms/${code}/qr.svg?base=${encodeURIComponent(base)}`;
  return <img class="qr" src={src} alt={t.invite.qr(`${base}/r/${code}`)} />;
}
