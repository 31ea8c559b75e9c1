import { useEffect, useState } from "preact/hooks";
import { cardOf } from "../games";
import { getJson, joinRoom, willPass } from "../link/api";
import { type Loaded, useLoaded } from "../link/useLoaded";
import { recall, remember } from "../preferences";
import { go } from "../route";
import type { RoomInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Logo";
import { TextForm } from "../ui/TextForm";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";

interface JoinProps {
  code: string;
  /** Why someone who was in the room is back at its door. */
  reason: string | undefined;
  onEnter(token: string | null): void;
}

const KNOCK_MS = 2000;

/** Asks again while the room is locked, so that the door opens by itself. */
function useDoor(code: string): Loaded<RoomInfo> {
  const path = `api/rooms/${code}`;
  const first = useLoaded(path, getJson<RoomInfo>);
  const [later, setLater] = useState<Loaded<RoomInfo>>();
  const door = later ?? first;
  useEffect(() => {
    if (!door.value?.locked) return;
    const knock = () =>
      getJson<RoomInfo>(path).then(
        (value) => setLater({ value }),
        (error) => setLater(willPass(error) ? { ...door } : { error }),
      );
    const timer = setTimeout(knock, KNOCK_MS);
    return () => clearTimeout(timer);
  }, [door]);
  return door;
}

export function Join({ code, reason, onEnter }: JoinProps) {
  const { value: room, error } = useDoor(code);
  useTitle(room?.code);
  if (!room) return <WaitingPage error={error} />;
  const card = cardOf(room.game);

  async function join(name: string) {
    const token = await joinRoom(code, name);
    remember("name", name.trim());
    onEnter(token);
  }

  return (
    <main class="centred">
      <div class="game-tile door">
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h1>
            {t.join.room} <span class="code">{room.code}</span>
          </h1>
          <p>{card?.title}</p>
          {reason && (
            <p class="problem" role="alert">
              {reason}
            </p>
          )}
          {room.locked && <p role="status">{t.join.locked}</p>}
          {room.playing && !room.locked && <p class="hint">{t.join.underWay}</p>}
          {!room.locked && (
            <TextForm label={t.join.name} initial={recall("name") ?? ""} button={t.join.join} onSubmit={join} />
          )}
          <hr />
          <Button icon="tv" onClick={() => go(`r/${code}/table`)}>
            {t.join.table}
          </Button>
          <p class="hint">{t.join.tableHint}</p>
          <Button kind="quiet" onClick={() => onEnter(null)}>
            {t.join.watch}
          </Button>
        </div>
      </div>
    </main>
  );
}
