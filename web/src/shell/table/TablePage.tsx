import { useLayoutEffect } from "preact/hooks";
import { useServerAddress } from "../address";
import { Tally } from "../end/Tally";
import { useFinale } from "../end/useFinale";
import { cardOf, useGame } from "../games";
import { SharedLesson } from "../learn/Lesson";
import { useRoomLink } from "../link/RoomLink";
import { devices, JoinAdvice, Qr, RoomCode } from "../lobby/Invite";
import { PlayerRow } from "../lobby/Players";
import { useStayAwake } from "../play/alerts";
import { Banners } from "../play/Banners";
import { Feed, feedOf } from "../play/Chat";
import { hostName, type InRoom, optionsOf, predictionsOf, sceneOf } from "../room";
import { Logo, useTitle } from "../ui/Logo";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { FitToScreen } from "./FitToScreen";

const LINES_SHOWN = 4;

/** The shared screen. It connects as a spectator, so it has nothing secret to show. */
export function TablePage({ code }: { code: string }) {
  const link = useRoomLink(code, null);
  const frame = link.latest.value;
  const { value: game, error } = useGame(frame?.room.game);
  const finale = useFinale(frame && game ? { link, frame, game } : undefined);
  useTitle(code, t.table.title);
  useStayAwake();
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  if (link.ended.value || !frame || !game)
    return <WaitingPage error={link.ended.value ?? error ?? link.blocked.value} />;

  const inRoom = { link, frame, game };
  const { room, outcome } = frame;
  return (
    <div class={`table-screen ${room.phase}`}>
      <Side {...inRoom} tally={!finale} />
      <main>
        <Banners {...inRoom} />
        <FitToScreen>
          {room.phase === "lobby" && <TableLobby {...inRoom} />}
          {finale}
          {!finale && outcome && (
            <game.Result {...sceneOf(inRoom)} outcome={outcome} predictions={predictionsOf(frame)} />
          )}
          {!finale && room.phase !== "lobby" && <game.Scene {...sceneOf(inRoom)} />}
        </FitToScreen>
      </main>
      <SharedLesson {...inRoom} />
    </div>
  );
}

/**
 * Returns the feed's last lines, without "Ada stopped the game", which under a running game would be taken for news.
 */
function latestLines(inRoom: InRoom) {
  return feedOf(inRoom)
    .filter((line) => "text" in line || line.kind !== "stopped")
    .slice(-LINES_SHOWN);
}

function Side(props: InRoom & { tally: boolean }) {
  const { room } = props.frame;
  const reach = useServerAddress(room);
  return (
    <header class="table-side">
      <h1>
        <Logo /> {t.product}
      </h1>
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
      {room.phase === "playing" && <Feed lines={latestLines(props)} you={null} />}
      {room.phase === "over" && props.tally && (
        <FitToScreen>
          <Tally room={room} />
        </FitToScreen>
      )}
    </header>
  );
}

function TableLobby({ link, frame, game }: InRoom) {
  const { room } = frame;
  const card = cardOf(room.game);
  return (
    <>
      <section class="game-tile">
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h2>{card?.title}</h2>
          <p>{card?.pitch}</p>
          <game.Options {...optionsOf({ link, frame })} />
        </div>
      </section>
      <section class="panel">
        <h2>{room.host ? t.table.hostRuns(hostName(frame)) : t.table.firstRuns}</h2>
        <ul class="players">
          {room.players.map((player) => (
            <PlayerRow key={player.id} player={player} frame={frame} />
          ))}
        </ul>
      </section>
    </>
  );
}
