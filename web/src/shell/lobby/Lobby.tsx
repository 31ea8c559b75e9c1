import { ClassSetup } from "../class/parts";
import { Tally } from "../end/Tally";
import { eveningOf } from "../evening/eveningOf";
import { LobbyEvening } from "../evening/LobbyEvening";
import { EveningDock } from "../evening/parts";
import { useGameList } from "../games";
import { hostsWithoutPlaying, type InRoom, isHost } from "../room";
import { DroppedOff } from "../tables/DroppedOff";
import { hasTables, proposal } from "../tables/grouping";
import { StartTables } from "../tables/StartTables";
import { TableSetup } from "../tables/TableSetup";
import { YourTable } from "../tables/YourTable";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { dockLine, lessonIsDue } from "./dock";
import { Invite } from "./Invite";
import { Packs } from "./Packs";
import { Party } from "./Party";
import { Players } from "./Players";
import { LessonButton, Setup } from "./Setup";

export function Lobby(props: InRoom) {
  const { link, frame } = props;
  const { room } = frame;
  const served = useGameList() ?? [];
  const info = served.find((game) => game.id === room.game);
  const evening = eveningOf(room);
  const proposed = proposal(room);
  const running = hostsWithoutPlaying(frame);
  return (
    <>
      <div class="scroller">
        <div class={`columns lobby-columns ${proposed || hasTables(room) ? "crowded" : ""}`}>
          <div>
            <YourTable frame={frame} />
            {!running && <Party {...props} />}
            <Invite {...props} />
            <LobbyEvening {...props} />
            <TableSetup {...props} turnBased={!!info?.turn_based} />
            <div class="everyone">
              <Players {...props} info={info} />
            </div>
          </div>
          <div>
            <Setup {...props} served={served} info={info} />
            <Packs {...props} />
            {isHost(frame) && <ClassSetup {...props} />}
            {!evening && <Tally room={room} you={frame.you} />}
          </div>
        </div>
      </div>
      {evening ? (
        <EveningDock {...props} evening={evening} />
      ) : (
        <div class="dock">
          <p role="status">{dockLine(frame)}</p>
          <DroppedOff {...props} />
          {isHost(frame) && (
            <div class="buttons">
              {lessonIsDue(frame) && <LessonButton {...props} />}
              {!running && room.bots_fill && room.blocker && room.seats.length < room.blocker.seats && (
                <Button icon="bot" onClick={() => link.send({ type: "add_bot", bot: "sharp" })}>
                  {t.lobby.fillSeat}
                </Button>
              )}
              {proposed ? (
                <StartTables {...props} proposed={proposed} />
              ) : (
                <Button kind="primary" disabled={!!room.blocker} onClick={() => link.send({ type: "start" })}>
                  {t.lobby.start}
                </Button>
              )}
            </div>
          )}
        </div>
      )}
    </>
  );
}
