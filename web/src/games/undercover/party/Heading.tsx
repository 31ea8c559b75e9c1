import { clockTime } from "../../../shell/wording";
import { friendIn, isRace, momentOf, ranked } from "./lookup";
import { headline, newsOf, tieOf, told } from "./news";
import type { Party, PartyScene } from "./types";
import { w } from "./words.en";

/** Returns which dash it is, or the time that is left of the round. It moves with the beat. */
export function progressOf(view: Party): string {
  const { board, dash, played } = view;
  return isRace(view) ? w.dash(dash, board.dashes) : clockTime((board.beats - played) * board.beat_ms);
}

export const catchesOf = ({ log }: Party) => log.filter(({ kind }) => kind === "catch").length;

export const robotsOut = ({ bench }: Party) => bench.filter(({ why }) => why !== "caught");

function scoreLine({ view, seats, byName }: PartyScene): string {
  if (!isRace(view))
    return `${w.caught(catchesOf(view), view.board.catches_to_end)} · ${w.found(robotsOut(view).length, view.board.options)}`;
  const order = ranked(view);
  const most = order[0]?.points ?? 0;
  const leaders = order.filter(({ points }) => points === most).map(({ seat }) => friendIn(seats, seat).name);
  const own = !byName && view.players[view.me?.seat ?? -1];
  return `${own ? w.yours(own.points) : ""} ${most > 0 ? w.leads(leaders, most) : w.dashWorth(view.board.dash_points)}`;
}

/** Gives a screen reader all that happened on the last beat. */
export function Heard(scene: PartyScene) {
  return (
    <p class="unseen" role="status">
      {newsOf(scene)
        .map((event) => told(scene, event))
        .join(" ")}{" "}
      {tieOf(scene)}
    </p>
  );
}

/** Shows the lines over a small field: the card, what each side needs, and the score, over which the news appears. */
export function Heading(scene: PartyScene) {
  const { view } = scene;
  const news = headline(scene);
  return (
    <header class={`up-heading ${isRace(view) ? "race" : ""}`}>
      <p>
        <strong>{w.card(isRace(view))}</strong> <span>{progressOf(view)}</span>
      </p>
      {!isRace(view) && <p>{w.needs(view.board)}</p>}
      <p class="up-score">{scoreLine(scene)}</p>
      {news && (
        <p key={momentOf(view)} class={`up-news ${view.phase}`} aria-hidden="true">
          {news}
        </p>
      )}
      <Heard {...scene} />
    </header>
  );
}
