import { Tally } from "../end/Tally";
import { useGameList } from "../games";
import { hostName, type InRoom, isHost } from "../room";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { Invite } from "./Invite";
import { Packs } from "./Packs";
import { Players } from "./Players";
import { Setup } from "./Setup";

export function Lobby(props: InRoom) {
  const { link, frame } = props;
  const { room } = frame;
  const served = useGameList() ?? [];
  const info = served.find((game) => game.id === room.game);
  const waiting = !isHost(frame) && room.host && t.lobby.waitingFor(hostName(frame));
  return (
    <>
      <div class="scroller">
        <div class="columns">
          <div>
            <Invite {...props} />
            <Players {...props} info={info} />
          </div>
          <div>
            <Setup {...props} served={served} info={info} />
            <Packs {...props} />
            <Tally room={room} />
          </div>
        </div>
      </div>
      <div class="dock">
        <p role="status">{room.blocker ? t.lobby.blocked(room.blocker) : waiting}</p>
        {isHost(frame) && (
          <div class="buttons">
            {room.blocker && room.seats.length < room.blocker.seats && (
              <Button icon="bot" onClick={() => link.send({ type: "add_bot", bot: "sharp" })}>
                {t.lobby.fillSeat}
              </Button>
            )}
            <Button kind="primary" disabled={!!room.blocker} onClick={() => link.send({ type: "start" })}>
              {t.lobby.start}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
