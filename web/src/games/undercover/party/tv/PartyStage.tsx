import { Robot } from "../../../../shell/robots/Robot";
import { FittedName } from "../../../../shell/ui/FittedName";
import { Icon } from "../../../../shell/ui/Icon";
import { Lineup } from "../../../Lineup";
import { w as ending } from "../../ending/words.en";
import { teams, terms } from "../../words.en";
import { headlineOf, isRightBet, peopleOf, reasonOf } from "../after/outcome";
import { Awards } from "../after/pictures";
import { w as after } from "../after/words.en";
import { Figure } from "../art/Figure";
import { BeatBar } from "../BeatBar";
import { FittedField, layoutOf } from "../field/Field";
import { catchesOf, Heard, progressOf, robotsOut } from "../Heading";
import { waitingLine } from "../learn/Briefing";
import { Example } from "../learn/Example";
import { w as learn } from "../learn/words.en";
import { friendIn, isRace } from "../lookup";
import { finalTags, tieOf } from "../news";
import type { PartyEnded, PartyScene } from "../types";
import { useBeat } from "../useBeat";
import { w as main } from "../words.en";
import { Catch } from "./Catch";
import { Scores, Sides } from "./Rosters";
import { Spotlight } from "./Spotlight";
import { w } from "./words.en";

/** The row of those who are getting ready has wider places for up to this many. */
const ROOMY = 7;

function Gathering(scene: PartyScene) {
  const { view, seats } = scene;
  const { options } = view.board;
  return (
    <div class="up-tv up-gathering">
      <section>
        <Example of={isRace(view) ? "raceLie" : "torch"} school={options.school} />
        <div>
          <h2>{main.card(isRace(view))}</h2>
          <p>{main.aim(options)}</p>
          <p>{learn.onPhones}</p>
        </div>
      </section>
      <Lineup
        kind={view.players.length <= ROOMY ? "up-ready roomy" : "up-ready"}
        cell={[view.players.length <= ROOMY ? 6.4 : 4.9, 8]}
        wide={[59, 10.5]}
        most={1.3}
      >
        {view.players.map(({ ready, role, team }, seat) => (
          <li key={seat} class={ready ? "ready" : ""}>
            <Robot of={friendIn(seats, seat)} mood={ready ? "happy" : "thinking"} />
            {ready && <Icon name="check" />}
            <FittedName name={friendIn(seats, seat).name} />
            {role !== "human" && <span>{team ? teams[team] : terms(options).roles[role]}</span>}
          </li>
        ))}
      </Lineup>
      <p role="status">{waitingLine(scene)}</p>
    </div>
  );
}

function Race(scene: PartyScene) {
  const { view } = scene;
  return (
    <div class="up-tv race">
      <div class="up-main">
        <h2>{tieOf(scene) ?? main.card(true)}</h2>
        <FittedField {...layoutOf(scene)} names tags={view.phase === "playing" ? {} : finalTags(scene)} />
        <BeatBar {...scene} />
      </div>
      <aside>
        <h2>{progressOf(view)}</h2>
        <Scores {...scene} />
        <Spotlight {...scene} otherwise={view.played ? w.worth(view.board.dash_points) : w.findYourself} />
      </aside>
      <Heard {...scene} />
    </div>
  );
}

function Stealth(scene: PartyScene) {
  const { view } = scene;
  const { board } = view;
  const out = robotsOut(view);
  return (
    <div class="up-tv stealth">
      <aside>
        <p class="up-clock">{progressOf(view)}</p>
        <BeatBar {...scene} />
        <h2>{main.card(false)}</h2>
        <h3>{w.goal(board)}</h3>
        <h3>{w.catches(catchesOf(view))}</h3>
        <p>{w.endsIt(board.catches_to_end)}</p>
        <h3>{w.out(out.length, board.options)}</h3>
        <p class="up-bench">
          {out
            .map(({ piece }) => view.pieces[piece])
            .map((piece) => piece && <Figure key={piece.id} look={piece.look} />)}
        </p>
        <Spotlight {...scene} otherwise={view.played ? w.unfound(board.options) : w.findYourself} />
        <Catch {...scene} />
      </aside>
      <div class="up-main">
        <FittedField {...layoutOf(scene)} posts={false} />
      </div>
      <aside>
        <Sides {...scene} />
      </aside>
      <Heard {...scene} />
    </div>
  );
}

export function PartyStage(scene: PartyScene) {
  useBeat(scene);
  const Shown = scene.view.phase === "briefing" ? Gathering : isRace(scene.view) ? Race : Stealth;
  return <Shown {...scene} />;
}

export function PartyStageResult(props: PartyEnded) {
  const { reveal } = props.view;
  if (!reveal) return null;
  const ended = { ...props, reveal };
  const right = (props.predictions ?? []).filter(({ choice }) => isRightBet(ended, choice)).map(({ name }) => name);
  return (
    <div class="up-tv up-outcome">
      <header>
        <h2>{headlineOf(ended)}</h2>
        <p>
          {reasonOf(ended)} {after.lastDash(tieOf(props))}
        </p>
      </header>
      <Awards people={peopleOf(ended)} room={[59.5, 18.5]} standings />
      <p>{right.length > 0 && ending.betRight(right)}</p>
    </div>
  );
}
