import { ShareDeal } from "../end/ShareDeal";
import { useGameList } from "../games";
import { forgetRoom } from "../link/api";
import type { ClientFrame } from "../link/LiveSocket";
import { Invite } from "../lobby/Invite";
import { Players } from "../lobby/Players";
import { TurnTimer } from "../lobby/Setup";
import { people } from "../people.en";
import { sound, theme } from "../preferences";
import { type InRoom, isHost, playerOf } from "../room";
import { go, root } from "../route";
import { Button, ConfirmButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import { SeatControls } from "./SeatControls";

export function Menu(props: InRoom & { onClose(): void }) {
  const { link, frame, onClose } = props;
  const { room, you } = frame;
  const info = useGameList()?.find((game) => game.id === room.game);
  const running = room.phase === "playing" && isHost(frame);
  const sendAndClose = async (command: ClientFrame) => (await link.send(command)) && onClose();

  async function leave(player: string) {
    if (!(await link.send({ type: "remove", player }))) return;
    forgetRoom(room.code);
    go("");
  }

  async function deleteRoom() {
    if (!(await link.send({ type: "delete_room" }))) return;
    forgetRoom(room.code);
    go("");
    toast(t.play.deleted);
  }

  return (
    <Sheet title={t.play.menu} onClose={onClose}>
      {running && (
        <>
          <Button
            icon={room.paused ? "play" : "pause"}
            onClick={() => sendAndClose({ type: "pause", paused: !room.paused })}
          >
            {room.paused ? t.play.resume : t.play.pause}
          </Button>
          <SeatControls {...props} turnBased={!!info?.turn_based} />
          {info?.turn_based && <TurnTimer {...props} />}
        </>
      )}
      <Preferences />
      {room.phase !== "lobby" && (
        <>
          <Players {...props} info={info} />
          <Invite {...props} />
          <ShareDeal {...props} />
        </>
      )}
      <a class="button plain" href={`${root}r/${room.code}/table`} target="_blank" rel="noreferrer">
        <Icon name="tv" /> {t.lobby.openTable}
      </a>
      <Button onClick={() => go("")}>{t.toHome}</Button>
      {running && (
        <ConfirmButton question={t.play.stopSure} onClick={() => sendAndClose({ type: "lobby" })}>
          {t.play.stop}
        </ConfirmButton>
      )}
      {you && !playerOf(room, you)?.shielded && (
        <ConfirmButton question={t.play.leaveSure} onClick={() => leave(you)}>
          {t.lobby.leave}
        </ConfirmButton>
      )}
      {isHost(frame) && room.stand_in && <p class="hint">{people.standingIn}</p>}
      {isHost(frame) && !room.stand_in && (
        <ConfirmButton question={t.play.deleteSure} onClick={deleteRoom}>
          {t.play.deleteRoom}
        </ConfirmButton>
      )}
    </Sheet>
  );
}

function Preferences() {
  return (
    <>
      <Choice
        legend={t.play.sound}
        value={sound.value}
        choices={(["on", "off"] as const).map((value) => ({ value, label: t.play[value] }))}
        onChange={(value) => {
          sound.value = value;
        }}
      />
      <Choice
        legend={t.play.theme}
        value={theme.value}
        choices={(["auto", "light", "dark"] as const).map((value) => ({ value, label: t.play.themes[value] }))}
        onChange={(value) => {
          theme.value = value;
        }}
      />
    </>
  );
}
