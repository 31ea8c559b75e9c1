import { joinToRun } from "../class/joinToRun";
import { words as classWords } from "../class/words.en";
import { cardOf } from "../games";
import { PlayerRow } from "../lobby/Players";
import { hostName, type InRoom, optionsOf } from "../room";
import { go, root } from "../route";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { CardGrid } from "./CardGrid";
import { FitToScreen } from "./FitToScreen";
import { Overview } from "./Overview";
import { Side } from "./Side";
import { words } from "./words.en";

/** With more people than this, the QR code gives up some of its room to their names. */
const CROWD = 30;
/** With more people than this, their names need the whole screen. */
const MOST_BESIDE_THE_GAME = 12;

/** The host's page gets a window of its own, so that this one can stay on the TV. */
async function runFromHere(code: string) {
  await joinToRun(code);
  if (!window.open(`${root}r/${code}`)) go(`r/${code}`);
}

export function TvLobby(inRoom: InRoom) {
  const { room } = inRoom.frame;
  return (
    <div class={`tv-lobby ${room.players.length > CROWD ? "crowded" : ""}`}>
      <Side room={room} />
      <div>{room.tables.length > 1 ? <Overview {...inRoom} onFollow={undefined} /> : <People {...inRoom} />}</div>
    </div>
  );
}

function People({ link, frame, game }: InRoom) {
  const { room } = frame;
  const card = cardOf(room.game);
  if (room.players.length > MOST_BESIDE_THE_GAME) {
    return (
      <>
        <h2 class="tv-heading">
          {card?.title} <small>{words.here(room.players.length)}</small>
        </h2>
        <CardGrid card={{ width: 10.5, height: 2.3 }}>
          {room.players.map((player) => (
            <li key={player.id} class="tv-person">
              <Avatar of={player} /> <bdi>{player.name}</bdi>
            </li>
          ))}
        </CardGrid>
      </>
    );
  }
  return (
    <FitToScreen>
      <section class="game-tile">
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h2>{card?.title}</h2>
          <p>{card?.pitch}</p>
          <game.Options {...optionsOf({ link, frame })} />
        </div>
      </section>
      <section class="panel">
        <h2>{room.host ? t.table.hostRuns(hostName(frame)) : t.table.firstRuns}</h2>
        {!room.host && (
          <div class="tv-run">
            <Button onClick={() => runFromHere(room.code)}>{classWords.run.button}</Button>
            <p class="hint">{classWords.run.tvHint}</p>
          </div>
        )}
        <ul class="players">
          {room.players.map((player) => (
            <PlayerRow key={player.id} player={player} frame={frame} />
          ))}
        </ul>
      </section>
    </FitToScreen>
  );
}
