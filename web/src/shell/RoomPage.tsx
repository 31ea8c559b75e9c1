import { useEffect, useState } from "preact/hooks";
import { PauseCover } from "./class/PauseCover";
import { End } from "./end/End";
import { Finale, useEveningCode } from "./evening/parts";
import { cardOf, useGame } from "./games";
import { Join } from "./home/Join";
import { keepWayBack } from "./home/wayBack";
import { SharedLesson } from "./learn/Lesson";
import { forgetRoom, type Refusal, tokenFor } from "./link/api";
import { useRoomLink } from "./link/RoomLink";
import { Lobby } from "./lobby/Lobby";
import { useStayAwake, useTurnAlert } from "./play/alerts";
import { BackToEditor } from "./play/BackToEditor";
import { Banners } from "./play/Banners";
import { Seats } from "./play/Seats";
import { type Panel, TopBar } from "./play/TopBar";
import { NoStart } from "./progress/parts";
import { useKeptProgress } from "./progress/useKeptProgress";
import { isAlone } from "./room";
import { Opening } from "./show/Opening";
import { Reveal } from "./show/Reveal";
import { useEnding } from "./show/useEnding";
import { RoomSound } from "./sound/RoomSound";
import { matchKey } from "./tables/grouping";
import { Overview } from "./tables/Overview";
import { Watching } from "./tables/Watching";
import { TableAnnouncement } from "./tables/YourTable";
import { useTitle } from "./ui/Logo";
import { WaitingPage } from "./ui/Waiting";
import { t } from "./words.en";

type Membership = { inside: true; token: string | null } | { inside: false; reason?: Refusal | undefined };

export function RoomPage({ code }: { code: string }) {
  const [membership, setMembership] = useState<Membership>(() => {
    const token = tokenFor(code);
    return token ? { inside: true, token } : { inside: false };
  });
  if (!membership.inside) {
    return (
      <Join
        code={code}
        reason={membership.reason?.message}
        onEnter={(token) => setMembership({ inside: true, token })}
      />
    );
  }
  return <Room code={code} token={membership.token} onOut={(reason) => setMembership({ inside: false, reason })} />;
}

function Room({ code, token, onOut }: { code: string; token: string | null; onOut(reason?: Refusal): void }) {
  const link = useRoomLink(code, token);
  const [panel, setPanel] = useState<Panel>(null);
  const frame = link.latest.value;
  const ended = link.ended.value;
  const { value: game, error } = useGame(frame?.room.game);
  const myTurn = !!frame && !frame.room.paused && frame.seats.some((seat) => frame.to_act.includes(seat));

  const ending = useEnding(frame && game ? { link, frame, game } : undefined);
  useTitle(myTurn && t.play.yourTurnTitle, code, frame ? cardOf(frame.room.game)?.title : undefined);
  useKeptProgress(frame && game ? { link, frame, game } : undefined);
  useEffect(() => {
    if (frame && game) keepWayBack({ link, frame, game });
  }, [game, frame?.room.phase, frame?.room.match_number, frame?.room.players.length]);
  useTurnAlert(myTurn);
  useStayAwake();
  useEveningCode(!!frame?.room.evening);
  useEffect(() => {
    if (ended?.code === "room_deleted" || ended?.code === "unknown_room") forgetRoom(code);
    else if (ended && ended.code !== "room_damaged") onOut(ended);
  }, [ended]);

  const quickStart = link.unanswered.value.some((sent) => sent.type === "start" && sent.preset);
  if (ended || !frame || !game || quickStart) return <WaitingPage error={ended ?? error ?? link.blocked.value} />;
  if (link.refusedStart.value && isAlone(frame.room)) return <NoStart link={link} />;
  const inRoom = { link, frame, game };
  const { phase } = frame.room;
  const Usual = phase === "lobby" ? Lobby : frame.view === null ? Overview : { playing: Seats, over: End }[phase];
  const Screen = frame.room.evening?.podium ? Finale : Usual;
  return (
    <div class="room">
      <TopBar {...inRoom} panel={panel} onPanel={setPanel} />
      <main>
        <Banners {...inRoom} onManage={() => setPanel("menu")} onJoin={() => onOut()} />
        {Screen !== Finale && <Watching {...inRoom} />}
        <BackToEditor room={frame.room} />
        {ending ? <Reveal {...inRoom} playing={ending} /> : <Screen key={matchKey(frame)} {...inRoom} />}
      </main>
      <PauseCover {...inRoom} />
      <Opening {...inRoom} />
      <TableAnnouncement {...inRoom} />
      <SharedLesson {...inRoom} />
      <RoomSound {...inRoom} ending={!!ending} />
    </div>
  );
}
