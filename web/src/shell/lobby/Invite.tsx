import { useEffect, useState } from "preact/hooks";
import { linkTo, picked, type ServerAddress, useServerAddress } from "../address";
import { picksNames } from "../class/NamePicker";
import { OpenTv } from "../class/OpenTv";
import { words } from "../class/words.en";
import { hasOwnDevice, type InRoom, isHost, playerOf } from "../room";
import { root } from "../route";
import type { RoomView } from "../types.gen";
import { ancestorFlag } from "../ui/ancestorFlag";
import { Button } from "../ui/Button";
import { Check } from "../ui/Check";
import { CopyLink } from "../ui/CopyLink";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";
import { OnThisDevice } from "./Players";

const LONELY_MS = 30_000;

/** Shows the ways to bring someone in. Children can only share their device: it is the teacher who gives out the code. */
export function Invite(props: InRoom) {
  return (
    <>
      <OnThisDevice {...props} />
      {!picksNames(props.frame) && <Invitation {...props} />}
    </>
  );
}

function Invitation({ link, frame }: InRoom) {
  const { room } = frame;
  const reach = useServerAddress(room);
  return (
    <section class="panel invite" aria-label={t.invite.title}>
      <div class="invite-code">
        <RoomCode code={room.code} />
        <Qr code={room.code} base={reach.base} />
      </div>
      {reach.base === null && <p class="hint">{t.invite.onlyHere}</p>}
      {reach.base !== undefined && <CopyLink url={linkTo(reach, `r/${room.code}`)} />}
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
        <RemoteAdvice port={reach.port}>
          {isHost(frame) && (
            <>
              <TextForm
                kind="url"
                label={t.invite.farAddress}
                placeholder="https://"
                button={t.invite.farUse}
                onSubmit={(url) => link.send({ type: "set_address", url })}
              />
              {room.address && (
                <Button onClick={() => link.send({ type: "set_address", url: null })}>{t.invite.farClear}</Button>
              )}
            </>
          )}
        </RemoteAdvice>
      </div>
    </section>
  );
}

export function devices(room: RoomView): number {
  return room.players.filter(hasOwnDevice).length;
}

export function RoomCode({ code }: { code: string }) {
  return (
    <p class="room-code">
      <span>{t.invite.code}</span>
      <strong class="code" translate={false}>
        {code}
      </strong>
    </p>
  );
}

export function Qr({ code, base }: { code: string; base: ServerAddress["base"] }) {
  if (!base) return null;
  const src = `${root}api/rooms/${code}/qr.svg?base=${encodeURIComponent(base)}`;
  return <img class="qr" src={src} alt={t.invite.qr(`${base}/r/${code}`)} />;
}

/** On the TV the QR code shrinks while the advice is open. */
const makesRoom = ancestorFlag(".table-side", "data-troubled");

/** Shows advice for when phones can't join. It opens by itself when nobody has joined for a while. */
export function JoinAdvice({ room, reach, alone }: { room: RoomView; reach: ServerAddress; alone: boolean }) {
  const [open, setOpen] = useState(false);
  const waiting = alone && !room.players.some((player) => player.bot);
  useEffect(() => {
    setOpen(false);
    const timer = waiting ? setTimeout(() => setOpen(true), LONELY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting]);
  const pick = (url: string) => {
    picked.value = url;
  };
  return (
    <details
      class="trouble"
      open={open}
      ref={open ? makesRoom : null}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t.invite.trouble}</summary>
      <ul>
        {t.invite.advice.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {reach.others.length > 0 && <p>{t.invite.otherAddresses}</p>}
      <div class="buttons">
        {reach.others.map((url) => (
          <Button key={url} onClick={() => pick(url)}>
            {url}
          </Button>
        ))}
      </div>
    </details>
  );
}

function RemoteAdvice({ port, children }: { port: number | undefined; children: preact.ComponentChildren }) {
  return (
    <details>
      <summary>{t.invite.far}</summary>
      <ol>
        <li>{t.invite.farInstall}</li>
        <li>
          {t.invite.farRun} <code translate={false}>{port && t.invite.farCommand(port)}</code>
        </li>
        <li>{children ? t.invite.farPaste : t.invite.farHostOnly}</li>
      </ol>
      {children}
      <p class="hint">{t.invite.farWarning}</p>
    </details>
  );
}
