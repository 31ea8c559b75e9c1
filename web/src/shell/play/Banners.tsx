import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomLink } from "../link/RoomLink";
import { likelyReturn } from "../lobby/returning";
import { type InRoom, isHost } from "../room";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { toastOverSheet } from "../ui/Toasts";
import { useTicking } from "../ui/useTicking";
import { t } from "../words.en";

/** What stands between the player and the game, most pressing first. */
export function Banners(props: InRoom & { onManage?: () => void; onJoin?: () => void }) {
  const { link, frame } = props;
  const { room } = frame;
  const online = link.online.value;
  useEffect(() => {
    if (!online) toastOverSheet(t.reconnecting);
  }, [online]);
  return (
    <>
      <div role="status">{banner(props)}</div>
      {room.language_model && room.phase !== "over" && <p class="small-print">{t.play.toModel(room.language_model)}</p>}
      {room.turn_ends !== null && <Countdown link={link} until={room.turn_ends} length={room.turn_seconds * 1000} />}
    </>
  );
}

function banner({ link, frame, onManage, onJoin }: Parameters<typeof Banners>[0]) {
  const { room } = frame;
  const host = isHost(frame);
  if (!link.online.value) return <Banner text={link.turnedAway.value?.message ?? t.reconnecting} urgent />;
  if (room.stalled) return <Banner text={t.play.stalled} urgent />;
  if (room.paused || room.held) {
    return (
      <Banner text={room.paused ? t.play.paused : t.play.held} urgent>
        {host && <Button onClick={() => link.send({ type: "pause", paused: false })}>{t.play.resume}</Button>}
      </Banner>
    );
  }
  if (!frame.you && onJoin) {
    if (room.locked) return <Banner text={t.join.watchingLocked} />;
    return (
      <Banner text={t.join.watching}>
        <Button onClick={onJoin}>{t.join.joinIn}</Button>
      </Banner>
    );
  }
  const back = likelyReturn(room);
  if (back && host) {
    const reunite = () => link.send({ type: "reunite", player: back.player.id, newcomer: back.newcomer.id });
    return (
      <Banner text={t.play.isItThem(back.newcomer.name, back.player.name)}>
        <Button onClick={reunite}>{t.play.yes}</Button>
      </Banner>
    );
  }
  if (back?.newcomer.id === frame.you) return <Banner text={t.play.askHost(back.player.name)} />;
  if (room.phase !== "playing") return null;
  const manage = host && onManage && <Button onClick={onManage}>{t.play.manage}</Button>;
  const away = room.seats.filter((seat, index) => !seat.connected && frame.to_act.includes(index));
  const benched = frame.seats.length ? undefined : room.players.find((player) => player.id === frame.you);
  if (away.length && (host || !benched)) {
    return <Banner text={t.play.awaySeat(away.map((seat) => seat.name))}>{manage}</Banner>;
  }
  if (!benched) return null;
  const replaced = room.seats.some((seat) => seat.owners.includes(benched.id));
  return (
    <Banner text={replaced ? t.play.handedAway : benched.watching ? t.join.watching : t.play.watching}>{manage}</Banner>
  );
}

function Banner({ text, urgent, children }: { text: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={`banner ${urgent ? "urgent" : ""}`}>
      <p>{text}</p>
      {children}
    </div>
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
