import { useEffect, useRef, useState } from "preact/hooks";
import { joinToRun } from "../class/joinToRun";
import { NamePicker } from "../class/NamePicker";
import { words } from "../class/words.en";
import { cardOf } from "../games";
import { isTemporary, joinRoom, request, tokenFor } from "../link/api";
import { type Loaded, useLoaded } from "../link/useLoaded";
import { people } from "../people.en";
import { recall, remember } from "../preferences";
import { go } from "../route";
import type { RoomInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Logo";
import { TextForm } from "../ui/TextForm";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { cameToPlan } from "./hosting";

interface JoinProps {
  code: string;
  /** Why someone who was in the room has to join again. */
  reason: string | undefined;
  onEnter(token: string | null): void;
}

const KNOCK_MS = 2000;

/**
 * Asks the server about a room. The browser keeps a token that no longer lets it in, since it tells the room who was
 * removed or replaced.
 */
function fetchRoomInfo(code: string): Promise<RoomInfo> {
  const token = tokenFor(code);
  return request(`api/rooms/${code}`, token ? { headers: { Authorization: `Bearer ${token}` } } : {});
}

/** Loads what a room tells a newcomer, and asks again while the host keeps this browser out. */
function useRoomInfo(code: string): Loaded<RoomInfo> & { letBack: boolean } {
  const first = useLoaded(code, fetchRoomInfo);
  const [later, setLater] = useState<Loaded<RoomInfo>>();
  const info = later ?? first;
  const standing = info.value?.standing;
  useEffect(() => {
    if (!info.value?.locked && standing !== "removed" && standing !== "replaced") return;
    const again = () =>
      fetchRoomInfo(code).then(
        (value) => setLater({ value }),
        (error) => setLater(isTemporary(error) ? { ...info } : { error }),
      );
    const timer = setTimeout(again, KNOCK_MS);
    return () => clearTimeout(timer);
  }, [info]);
  return { ...info, letBack: first.value?.standing === "removed" && standing === "unknown" };
}

export function Join({ code, reason, onEnter }: JoinProps) {
  const { value: room, error, letBack } = useRoomInfo(code);
  const standing = room?.standing;
  useEffect(() => {
    if (standing === "inside") onEnter(tokenFor(code));
  }, [standing]);
  const door = useRef<HTMLDivElement>(null);
  useTitle(room?.code);
  if (!room || standing === "inside") return <WaitingPage error={error} />;
  const card = cardOf(room.game);
  const picking = room.names.length > 0 && !room.admits_host;
  const opener = recall("opened") === room.code && !standing && !room.playing && !room.locked && !picking;
  const problem = standing === "removed" || standing === "replaced" ? people.door[standing] : !letBack && reason;

  async function join(name: string) {
    const token = await joinRoom(code, name);
    if (!picking) remember("name", name.trim());
    onEnter(token);
  }

  async function run() {
    onEnter(await joinToRun(code, door.current?.querySelector("input")?.value.trim()));
  }

  return (
    <main class="centred">
      <div class={`game-tile door ${picking ? "picking" : ""}`} ref={door}>
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h1>
            {t.join.room}{" "}
            <span class="code" translate={false}>
              {room.code}
            </span>
          </h1>
          <p>{cameToPlan(room.code) ? t.join.evening : card?.title}</p>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          {letBack && !room.locked && <p role="status">{people.door.letBack}</p>}
          {standing === "removed" ? (
            <Button onClick={() => go("")}>{t.toHome}</Button>
          ) : (
            <>
              {room.locked && <p role="status">{t.join.locked}</p>}
              {room.playing && !room.locked && <p class="hint">{t.join.underWay}</p>}
              {room.admits_host && <p class="hint">{people.door.ifHost}</p>}
              {!room.locked && picking && <NamePicker code={code} legend={words.pick.yours} onPick={join} />}
              {(!room.locked || room.admits_host) && !picking && (
                <TextForm label={t.join.name} initial={recall("name") ?? ""} button={t.join.join} onSubmit={join} />
              )}
              <hr />
              <Button icon="tv" onClick={() => go(`r/${code}/table`)}>
                {t.join.table}
              </Button>
              <p class="hint">{t.join.tableHint}</p>
              {opener && (
                <>
                  <Button icon="people" onClick={run}>
                    {words.run.button}
                  </Button>
                  <p class="hint">{words.run.hint}</p>
                </>
              )}
              <Button kind="quiet" onClick={() => onEnter(null)}>
                {t.join.watch}
              </Button>
            </>
          )}
        </div>
      </div>
    </main>
  );
}
