import { w as progress } from "../../../shell/progress/words.en";
import { Icon } from "../../../shell/ui/Icon";
import { settle } from "../../../shell/ui/settle";
import type { Playing, Scene } from "../types";
import { numberOf } from "./levels";
import { HINTED, starsIn } from "./progress";
import { Star } from "./Stars";
import { w } from "./words.en";

function levelOf({ view, reference, date }: Scene) {
  if (date) return { title: progress.daily.name(date), idea: `${w.dailyIdea} ${progress.daily.hintsShow}` };
  const level = reference.levels.find(({ id }) => id === view.options.level);
  return level && { title: w.shortTitle(numberOf(level.id), level.title), idea: level.trick };
}

/** Shows par, and the stars that can still be won. */
function Par({ view, hinted }: Pick<Scene, "view"> & { hinted?: boolean }) {
  const open = starsIn(view);
  if (!view.deal.par) return null;
  return (
    <span class="sg-par">
      <span class="sg-stars" role="img" aria-label={w.stillOpen(open.filter(Boolean).length)}>
        {open.map((won, place) => (
          <Star key={place} won={won} />
        ))}
        {hinted && <Icon name="bulb" />}
      </span>
      {w.par(view.deal.par)}
    </span>
  );
}

/** Shows a level's name and idea while it is played, with its stars and a way to start it again. */
export function LevelBar(props: Playing) {
  const { view, notes, restart } = props;
  const level = levelOf(props);
  if (!level && !view.deal.par) return null;
  return (
    <div class="sg-level">
      <div>
        <p>
          <strong dir="auto">{level?.title}</strong>
          <Par view={view} hinted={!!notes[HINTED]} />
        </p>
        <p dir="auto" data-aloud>
          {level?.idea}
        </p>
      </div>
      {restart && (
        <button
          type="button"
          disabled={!view.logged}
          onClick={() => {
            settle();
            restart();
          }}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 12a7.5 7.5 0 1 0 2.5-5.6L5 9M5 4v5h5" />
          </svg>
          {w.restart}
        </button>
      )}
    </div>
  );
}

/** Shows a level's name and stars on the TV. */
export function LevelLine(props: Scene) {
  const level = levelOf(props);
  if (!level && !props.view.deal.par) return null;
  return (
    <p class="sg-level-line">
      <strong dir="auto">{level?.title}</strong>
      <Par view={props.view} />
    </p>
  );
}
