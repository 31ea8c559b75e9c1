import { useEffect, useLayoutEffect } from "preact/hooks";
import { markAsTv } from "../class/realNames";
import { useFinale } from "../end/useFinale";
import { useGame } from "../games";
import { SharedLesson } from "../learn/Lesson";
import { useRoomLink } from "../link/RoomLink";
import { useStayAwake } from "../play/alerts";
import { Banners } from "../play/Banners";
import { recall, remember } from "../preferences";
import { type InRoom, predictionsOf, sceneOf } from "../room";
import { TableBadge } from "../tables/TableBadge";
import { tableColours } from "../tables/tableColours";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { useTitle } from "../ui/Logo";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { FitToScreen } from "./FitToScreen";
import { Overview } from "./Overview";
import { Side } from "./Side";
import { TvLobby } from "./TvLobby";
import { useFollow } from "./useFollow";
import { useRemote } from "./useRemote";
import { words } from "./words.en";

/** With more people than this, the lobby's QR code gives up some of its room to their names. */
const CROWD = 30;

/** The TV. It connects as a spectator, even in the host's browser, so it has no secret and no real name to show. */
export function TvPage({ code }: { code: string }) {
  const link = useRoomLink(code, null);
  const frame = link.latest.value;
  const { value: game, error } = useGame(frame?.room.game);
  useTitle(!!frame && !frame.room.classroom?.safeguards.code_hidden && code, t.table.title);
  useStayAwake();
  useEffect(() => markAsTv(frame?.room.code), [frame?.room.code]);
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  if (link.ended.value || !frame || !game)
    return <WaitingPage error={link.ended.value ?? error ?? link.blocked.value} />;
  return <Screen link={link} frame={frame} game={game} />;
}

function Screen(inRoom: InRoom) {
  const { frame, game } = inRoom;
  const { room, outcome, following } = frame;
  const showsMatch = room.phase !== "lobby" && frame.view !== null;
  const finale = useFinale(showsMatch ? inRoom : undefined);
  const follow = useFollow(inRoom);
  useEffect(() => {
    if (room.host && recall("opened") === room.code) remember("opened", null);
  }, [room.host]);
  useRemote(room.tables.length, following, follow);
  return (
    <div class={`table-screen ${room.phase} ${room.players.length > CROWD ? "crowded" : ""}`}>
      <Side {...inRoom} tally={!finale} />
      <main>
        {follow && following !== null && <Following {...inRoom} table={following} follow={follow} />}
        <Banners {...inRoom} />
        {showsMatch ? (
          <FitToScreen key={following}>
            {finale}
            {!finale && outcome && (
              <game.Result {...sceneOf(inRoom)} outcome={outcome} predictions={predictionsOf(frame)} />
            )}
            {!finale && <game.Scene {...sceneOf(inRoom)} />}
          </FitToScreen>
        ) : room.tables.length > (room.phase === "lobby" ? 1 : 0) ? (
          <Overview {...inRoom} onFollow={follow} />
        ) : (
          <TvLobby {...inRoom} />
        )}
      </main>
      <SharedLesson {...inRoom} />
    </div>
  );
}

function Following({ frame, table, follow }: InRoom & { table: number; follow(table: number | null): void }) {
  const { tables } = frame.room;
  const shown = tables[table];
  if (!shown) return null;
  return (
    <div class="tv-following" style={tableColours(shown)}>
      <h2>
        <TableBadge table={shown} />
      </h2>
      <IconButton icon="left" label={words.earlier} onClick={() => follow((table || tables.length) - 1)} />
      <IconButton icon="right" label={words.later} onClick={() => follow((table + 1) % tables.length)} />
      <Button onClick={() => follow(null)}>{words.allTables}</Button>
    </div>
  );
}
