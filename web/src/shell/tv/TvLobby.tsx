import { joinToRun } from "../class/joinToRun";
import { words as classWords } from "../class/words.en";
import { cardOf } from "../games";
import { Lights } from "../lobby/Lights";
import { hostName, type InRoom, optionsOf } from "../room";
import { go, root } from "../route";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { Overview } from "./Overview";
import { DanceFloor } from "./rooftop/DanceFloor";
import { Roof } from "./rooftop/scenery";
import { Side, Trouble } from "./Side";
import { words } from "./words.en";

/** With more people than this, the signs give up some of their room to them. */
const CROWD = 20;

/** The host's page gets a window of its own, so that this one can stay on the TV. */
async function runFromHere(code: string) {
  await joinToRun(code);
  if (!window.open(`${root}r/${code}`)) go(`r/${code}`);
}

/** Shows a party on a roof: a sign that says how to join, a poster of the game, and everyone's robot. */
export function TvLobby(inRoom: InRoom) {
  const { room } = inRoom.frame;
  if (room.tables.length > 1) {
    return (
      <div class="tv-lobby split night-sky">
        <Roof top={28} />
        <Side room={room}>
          <Trouble room={room} />
        </Side>
        <div class="tv-tables">
          <Overview {...inRoom} onFollow={undefined} />
        </div>
      </div>
    );
  }
  return (
    <div class={`tv-lobby rooftop night-sky ${room.players.length > CROWD ? "crowded" : ""}`}>
      <Lights swags={5} />
      <Side room={room} />
      <Poster {...inRoom} />
      <DanceFloor players={room.players} host={room.host} />
      <Caption {...inRoom} />
    </div>
  );
}

/** The style sheet cuts the game's own controls down to what is chosen. */
function Poster(inRoom: InRoom) {
  const { frame, game } = inRoom;
  const card = cardOf(frame.room.game);
  const opening = game.opening?.(frame.room.options, inRoom.link.reference.value, frame.room);
  return (
    <section class="tv-poster" key={frame.room.game}>
      <div class="cover">{card && <card.Cover />}</div>
      <h2>{card?.title}</h2>
      <p>{opening?.goal ?? card?.pitch}</p>
      <div class="tv-chosen">{!(frame.room.fixed_deal && game.dealOf) && <game.Options {...optionsOf(inRoom)} />}</div>
    </section>
  );
}

function Caption({ frame, game }: InRoom) {
  const { room } = frame;
  const playing = room.players.filter(({ id, watching }) => !watching || id !== room.host).length;
  const sharing = room.classroom?.safeguards.picked_names && !game.realTime;
  return (
    <div class="tv-caption">
      <Trouble room={room} />
      {room.players.length > 0 && !sharing && (
        <h2>{room.host ? t.table.hostRuns(hostName(frame)) : t.table.firstRuns}</h2>
      )}
      {sharing && <h2>{words.sharing}</h2>}
      {room.host ? (
        <p>{room.blocker ? t.table.needs(room.blocker.seats) : words.here(playing)}</p>
      ) : (
        <div class="tv-run">
          <p>{classWords.run.tvHint}</p>
          <Button onClick={() => runFromHere(room.code)}>{classWords.run.button}</Button>
        </div>
      )}
    </div>
  );
}
