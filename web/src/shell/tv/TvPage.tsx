import { useEffect } from "preact/hooks";
import { markAsTv } from "../class/realNames";
import { eveningOf } from "../evening/eveningOf";
import { Finale, TvPlan } from "../evening/parts";
import { useGame } from "../games";
import { SharedLesson } from "../learn/Lesson";
import { useRoomLink } from "../link/RoomLink";
import { useStayAwake } from "../play/alerts";
import { Banners } from "../play/Banners";
import { recall, remember } from "../preferences";
import { RisingReactions } from "../reactions/Rising";
import { type InRoom, sceneOf } from "../room";
import { Opening } from "../show/Opening";
import { Reveal } from "../show/Reveal";
import { useEnding } from "../show/useEnding";
import { RoomSound } from "../sound/RoomSound";
import { TvSound } from "../sound/TvSound";
import { useTitle } from "../ui/Logo";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { FitToScreen } from "./FitToScreen";
import { Footer } from "./Footer";
import { Race } from "./race/Race";
import { TvLobby } from "./TvLobby";
import { TvResult } from "./TvResult";
import { useFollow } from "./useFollow";
import { useRemote } from "./useRemote";
import { useTvScreen } from "./useTvScreen";
import "./footer.css";
import "./tv-lobby.css";
import "./race/race.css";
import "./rooftop/rooftop.css";

export { CodePage } from "./CodePage";
export { HomeRemote } from "./HomeRemote";

/** The TV. It connects as a spectator, even in the host's browser, so it has no secret and no real name to show. */
export function TvPage({ code }: { code: string }) {
  const link = useRoomLink(code, null, true);
  const frame = link.latest.value;
  const { value: game, error } = useGame(frame?.room.game);
  useTitle(!!frame && !frame.room.classroom?.safeguards.code_hidden && code, t.table.title);
  useStayAwake();
  useEffect(() => markAsTv(frame?.room.code), [frame?.room.code]);
  useTvScreen();
  if (link.ended.value || !frame || !game)
    return <WaitingPage error={link.ended.value ?? error ?? link.blocked.value} />;
  return <Screen link={link} frame={frame} game={game} />;
}

function Screen(inRoom: InRoom) {
  const { room, following } = inRoom.frame;
  const evening = eveningOf(room);
  const ending = useEnding(inRoom);
  const follow = useFollow(inRoom);
  useEffect(() => {
    if (room.host && recall("opened") === room.code) remember("opened", null);
  }, [room.host]);
  useRemote(room.tables.length, following, follow);
  return (
    <div class={`table-screen ${room.phase}`}>
      <TvSound />
      <main>{ending ? <Reveal {...inRoom} playing={ending} /> : <Stage {...inRoom} follow={follow} />}</main>
      {room.phase === "lobby" ? <Banners {...inRoom} /> : <Footer {...inRoom} follow={follow} />}
      {room.phase === "lobby" && evening && <TvPlan {...inRoom} evening={evening} />}
      <RisingReactions {...inRoom} />
      <Opening {...inRoom} />
      <SharedLesson {...inRoom} />
      <RoomSound {...inRoom} ending={!!ending} />
    </div>
  );
}

function Stage({ follow, ...inRoom }: InRoom & { follow: ReturnType<typeof useFollow> }) {
  const { frame, game } = inRoom;
  if (frame.room.evening?.podium) return <Finale {...inRoom} />;
  if (frame.room.phase === "lobby") return <TvLobby {...inRoom} />;
  if (frame.room.phase === "over") return <TvResult key={frame.following} {...inRoom} onFollow={follow} />;
  if (frame.view === null) return <Race {...inRoom} onFollow={follow} />;
  return game.Stage ? (
    <div class="tv-stage" key={frame.following}>
      <game.Stage {...sceneOf(inRoom)} />
    </div>
  ) : (
    <FitToScreen key={frame.following}>
      <game.Scene {...sceneOf(inRoom)} />
    </FitToScreen>
  );
}
