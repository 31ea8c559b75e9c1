import { lastOf } from "../../../shell/lists";
import { Robot } from "../../../shell/robots/Robot";
import { Avatar } from "../../../shell/ui/Avatar";
import { Icon } from "../../../shell/ui/Icon";
import { GardenMap } from "../ground/GardenMap";
import { Progress } from "../ground/GroundScene";
import { isLiningUp, lastHeat } from "../ground/Stopped";
import { w as ground } from "../ground/words.en";
import { nameOf, pointOf } from "../lookup";
import { AllCards, Hud } from "../parts/Hud";
import { told } from "../parts/news";
import { Portrait } from "../parts/Portrait";
import type { Ground, Scene } from "../types";
import { terms, w } from "../words.en";

const MOST_IN_A_COLUMN = 15;
const OLDER_LINES = 2;
const CARDS_IN_A_ROW = 4;
/** These Robots are scenery, and stand for nobody. */
const ON_PARADE = 9;

/** Shows a game on real tiles: first where everyone starts, and then the news and the cards. */
export function GroundStage(props: Scene<Ground>) {
  const liningUp = isLiningUp(props.view);
  return (
    <div class="uc-tv uc-outdoors">
      <Hud {...props} />
      <Progress {...props} />
      {liningUp && lastHeat(props) && <p class="uc-last-heat">{lastHeat(props)}</p>}
      {liningUp ? <LineUp {...props} /> : props.view.check ? <Checking {...props} /> : <News {...props} />}
    </div>
  );
}

function LineUp({ view, seats }: Scene<Ground>) {
  const runners = view.pieces.filter((piece) => piece.in_play);
  const columns = Math.ceil(runners.length / MOST_IN_A_COLUMN);
  return (
    <div class="uc-starts">
      {columns <= 2 && <GardenMap board={view.board} />}
      <section>
        <h2>{w.ground.lineUp}</h2>
        <ul class={`columns-${columns}`} style={{ "--rows": `${Math.ceil(runners.length / columns)}` }}>
          {runners.map(({ id, at, ready }) => (
            <li key={id} class={ready ? "ready" : ""}>
              <Icon name={ready ? "check" : "more"} />
              <bdi>{nameOf(view, seats, id)}</bdi>
              <span>{w.ground.place(pointOf(at)[1], pointOf(at)[0])}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

/** Shows that play has stopped, and who won the heat. A name says nothing of a role. */
function Checking(props: Scene<Ground>) {
  const { view, seats } = props;
  const [heat, latest] = [lastHeat(props), lastOf(view.log)];
  const winner = heat && seats[lastOf(view.finishers)?.[0] ?? -1];
  return (
    <div class="uc-headlines" role="log">
      <div key={heat} class="fades">
        {winner && <Robot of={winner} mood="happy" />}
        <strong>{heat ?? ground.stop}</strong>
      </div>
      <p>
        {heat && ground.stop} {ground.tellTheHost}
      </p>
      {latest && latest.kind !== "finish" && <p>{told(props, latest)}</p>}
    </div>
  );
}

function News(props: Scene<Ground>) {
  const { view, seats } = props;
  const [latest, ...older] = view.log.slice(-1 - OLDER_LINES).reverse();
  // A player's own robot is shown only once all have been told their role.
  const unmasked = latest?.role ? seats[latest.piece] : undefined;
  return (
    <>
      <div class="uc-headlines" role="log">
        <div key={latest?.number} class="fades">
          {unmasked && <Robot of={unmasked} mood={latest?.role === "robot" ? "sad" : "shocked"} />}
          <strong>{latest ? told(props, latest) : w.aim(view.board.options)}</strong>
        </div>
        {older.map((happening) => (
          <p key={happening.number}>{told(props, happening)}</p>
        ))}
      </div>
      {!view.board.track && (
        <p class="uc-officers">
          {w.ground.officers}:
          {view.pieces.map(({ id, role, balls }) => {
            const officer = role === "officer" && seats[id];
            return (
              officer && (
                <span key={id}>
                  <Avatar of={officer} /> <bdi>{officer.name}</bdi> · {terms(view.board.options).balls(balls)}
                </span>
              )
            );
          })}
        </p>
      )}
      {view.board.cards.length <= CARDS_IN_A_ROW && (
        <div class="uc-parade" aria-hidden="true">
          {Array.from({ length: ON_PARADE }, (_, look) => (
            <Portrait key={look} piece={look} />
          ))}
        </div>
      )}
      <AllCards board={view.board} />
    </>
  );
}
