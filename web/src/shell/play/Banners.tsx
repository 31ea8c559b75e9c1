import { useEffect } from "preact/hooks";
import type { RoomLink } from "../link/RoomLink";
import { people } from "../people.en";
import { type InRoom, isHost, playerOf } from "../room";
import { shownTable } from "../tables/grouping";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toastOverSheet } from "../ui/Toasts";
import { useTicking } from "../ui/useTicking";
import { t } from "../words.en";
import { Banner } from "./Banner";
import { newcomerToAskAbout, WhoIsIt } from "./WhoIsIt";
import { WhyWatching } from "./WhyWatching";

/** Shows what stands between the player and the game, most pressing first. */
export function Banners(props: InRoom & { onManage?: () => void; onJoin?: () => void }) {
  const { link, frame } = props;
  const { room } = frame;
  const online = link.online.value;
  useEffect(() => {
    if (!online) toastOverSheet(t.reconnecting);
  }, [online]);
  return (
    <>
      <div role="status">
        {standstill(props)}
        {online && <WhoIsIt {...props} />}
        {online && <Seating {...props} />}
      </div>
      {isHost(frame) && room.stand_in && !playerOf(room, frame.you)?.shielded && (
        <p class="small-print">{people.youStandIn}</p>
      )}
      {room.language_model && room.phase !== "over" && <p class="small-print">{t.play.toModel(room.language_model)}</p>}
      {room.turn_ends !== null && <Countdown link={link} until={room.turn_ends} length={room.turn_seconds * 1000} />}
    </>
  );
}

function standstill({ link, frame }: InRoom) {
  const { room } = frame;
  if (!link.online.value) return <Banner text={link.turnedAway.value?.message ?? t.reconnecting} urgent />;
  if (room.stalled) return <Banner text={t.play.stalled} urgent />;
  if (!room.paused && !room.held) return null;
  // A pause for every table ends for every table, and one for this table alone leaves the others as they are.
  const alone = room.paused && room.tables.some(({ phase, paused }) => phase === "playing" && !paused);
  const resume = () => link.send({ type: "pause", paused: false, table: alone ? shownTable(frame) : null });
  return (
    <Banner text={room.paused ? t.play.paused : t.play.held} urgent>
      {isHost(frame) && <Button onClick={resume}>{t.play.resume}</Button>}
    </Banner>
  );
}

function Seating({ onManage, onJoin, ...inRoom }: Parameters<typeof Banners>[0]) {
  const { frame } = inRoom;
  const { room } = frame;
  const host = isHost(frame);
  if (!frame.you && onJoin) {
    if (room.locked) return <Banner text={t.join.watchingLocked} />;
    return (
      <Banner text={t.join.watching}>
        <Button onClick={onJoin}>{t.join.joinIn}</Button>
      </Banner>
    );
  }
  // One question at a time is enough, and its answer may change the rest.
  if (newcomerToAskAbout(frame)) return null;
  const manage = host && onManage && <Button onClick={onManage}>{t.play.manage}</Button>;
  const waiting = room.phase === "playing" && !room.paused && !room.held;
  const away = room.seats.filter((seat, index) => waiting && !seat.connected && frame.to_act.includes(index));
  const awaited = away.length > 0 && (host || !frame.you || frame.seats.length > 0);
  return (
    <>
      {awaited && <Banner text={t.play.awaySeat(away.map((seat) => seat.name))}>{manage}</Banner>}
      <WhyWatching {...inRoom}>{!awaited && manage}</WhyWatching>
    </>
  );
}

function Countdown({ link, until, length }: { link: RoomLink; until: number; length: number }) {
  useTicking();
  const left = Math.max(0, until - link.now());
  return (
    <div class="countdown" role="timer" style={{ "--left": left / length }}>
      <Icon name="clock" /> {t.play.secondsLeft(Math.ceil(left / 1000))}
    </div>
  );
}
