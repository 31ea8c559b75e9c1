import { useState } from "preact/hooks";
import { HostDesk } from "../class/HostDesk";
import { OpenTv } from "../class/OpenTv";
import { ClassSetup } from "../class/parts";
import { words } from "../class/words.en";
import { ShareDeal } from "../end/ShareDeal";
import { EveningMenu } from "../evening/parts";
import { useGameList } from "../games";
import { forgetRoom } from "../link/api";
import type { ClientFrame } from "../link/LiveSocket";
import { Invite } from "../lobby/Invite";
import { Players } from "../lobby/Players";
import { TurnTimer } from "../lobby/Setup";
import { people } from "../people.en";
import { theme } from "../preferences";
import { ReactionsSwitch } from "../reactions/Reactions";
import { ChangeRobots } from "../robots/ChangeRobots";
import { type InRoom, isHost, playerOf } from "../room";
import { go } from "../route";
import { SoundControls } from "../sound/SoundControls";
import { Button, ConfirmButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import { SeatControls } from "./SeatControls";

export function Menu(props: InRoom & { onClose(): void }) {
  const { link, frame, onClose } = props;
  const { room, you } = frame;
  const info = useGameList()?.find((game) => game.id === room.game);
  const [atDesk, setAtDesk] = useState(false);
  const running = isHost(frame) && [room, ...room.tables].some(({ phase }) => phase === "playing");
  const split = room.tables.length > 1;
  const paused = split ? room.tables.every((table) => table.paused || table.phase !== "playing") : room.paused;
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

  if (atDesk && isHost(frame) && room.phase !== "lobby") {
    return (
      <Sheet key="desk" title={words.desk.open} size="full" onClose={onClose}>
        <HostDesk {...props} onLeave={onClose} />
      </Sheet>
    );
  }
  return (
    <Sheet title={t.play.menu} onClose={onClose}>
      {isHost(frame) && room.phase !== "lobby" && (split || room.classroom || !frame.seats.length) && (
        <Button icon="people" onClick={() => setAtDesk(true)}>
          {words.desk.open}
        </Button>
      )}
      {running && (
        <>
          <Button icon={paused ? "play" : "pause"} onClick={() => sendAndClose({ type: "pause", paused: !paused })}>
            {split ? words.desk[paused ? "resumeAll" : "pauseAll"] : t.play[paused ? "resume" : "pause"]}
          </Button>
          {room.phase === "playing" && room.seats.length > 0 && (
            <SeatControls {...props} turnBased={!!info?.turn_based} />
          )}
          {info?.turn_based && <TurnTimer {...props} />}
        </>
      )}
      {(room.evening || room.match_number > 0) && <EveningMenu {...props} />}
      <ChangeRobots {...props} />
      <Preferences />
      {room.phase !== "lobby" && (
        <>
          <Players {...props} info={info} />
          <Invite {...props} />
          <ShareDeal {...props} />
          {isHost(frame) && <ClassSetup {...props} />}
        </>
      )}
      <OpenTv code={room.code} />
      <ReactionsSwitch {...props} />
      <Button onClick={() => go("")}>{t.toHome}</Button>
      {running && (
        <ConfirmButton
          question={split ? words.desk.stopSure : t.play.stopSure}
          onClick={() => sendAndClose({ type: "lobby" })}
        >
          {split ? words.desk.stop : t.play.stop}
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
      <SoundControls />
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
