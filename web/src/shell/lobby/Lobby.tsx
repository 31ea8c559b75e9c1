import { ClassSetup } from "../class/ClassSetup";
import { Tally } from "../end/Tally";
import { eveningOf } from "../evening/eveningOf";
import { LobbyEvening } from "../evening/LobbyEvening";
import { EveningDock } from "../evening/parts";
import { cardOf, useGameList } from "../games";
import { hostName, type InRoom, isHost } from "../room";
import { DroppedOff } from "../tables/DroppedOff";
import { hasTables, proposal } from "../tables/grouping";
import { StartTables } from "../tables/StartTables";
import { TableSetup } from "../tables/TableSetup";
import { tables } from "../tables/words.en";
import { YourTable } from "../tables/YourTable";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { Invite } from "./Invite";
import { Packs } from "./Packs";
import { Party } from "./Party";
import { Players } from "./Players";
import { Setup } from "./Setup";

export function Lobby(props: InRoom) {
  const { link, frame } = props;
  const { room } = frame;
  const served = useGameList() ?? [];
  const info = served.find((game) => game.id === room.game);
  const waiting = !isHost(frame) && room.host && t.lobby.waitingFor(hostName(frame));
  const evening = eveningOf(room);
  const proposed = proposal(room);
  const news = waiting || (proposed && tables.split(proposed, cardOf(room.game)));
  return (
    <>
      <div class="scroller">
        <div class={`columns lobby-columns ${proposed || hasTables(room) ? "crowded" : ""}`}>
          <div>
            <YourTable frame={frame} />
            <Party {...props} />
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
            <ClassSetup {...props} />
            {!evening && <Tally room={room} you={frame.you} />}
          </div>
        </div>
      </div>
      {evening ? (
        <EveningDock {...props} evening={evening} />
      ) : (
        <div class="dock">
          <p role="status">{room.blocker ? t.lobby.blocked(room.blocker, room.bots_fill) : news}</p>
          <DroppedOff {...props} />
          {isHost(frame) && (
            <div class="buttons">
              {room.bots_fill && room.blocker && room.seats.length < room.blocker.seats && (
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
