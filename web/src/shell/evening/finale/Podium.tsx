import { Robot } from "../../robots/Robot";
import type { Step } from "../ranking";
import { words } from "../words.en";

const MOST_ON_A_STEP = 4;
const MOST_ON_THE_ONLY_STEP = 8;
const CONFETTI = 28;
/** The em across that a podium has: in one row of robots, or on a tall screen in two. */
const [WIDE, TALL] = [33, 17.5];

/** Shows the podium, with people on the steps from `revealedFrom` down. It is in em, and fits a `Beat`'s box. */
export function Podium({ steps, revealedFrom = 1 }: { steps: Step[]; revealedFrom?: number }) {
  const most = steps.length > 1 ? MOST_ON_A_STEP : MOST_ON_THE_ONLY_STEP;
  const counts = steps.map(({ people }) => Math.min(people.length, most));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const inTwoRows = (count: number) => (total > 3 ? Math.ceil(count / 2) : count);
  const across = counts.reduce((sum, count) => sum + inTwoRows(count), 0);
  const slots = { "--wide-slot": Math.min(9, WIDE / total), "--tall-slot": Math.min(7, TALL / across) };
  return (
    <div class="podium" style={slots}>
      {steps.map(({ place, points, people }, index) => {
        const shown = place >= revealedFrom;
        const count = counts[index] ?? 0;
        return (
          <div key={place} class={`step place-${place}`} style={{ "--wide": count, "--tall": inTwoRows(count) }}>
            <ul>
              {!shown && <li class="mystery">?</li>}
              {people.slice(0, shown ? most : 0).map((each) => (
                <li key={each.player} class="fades">
                  <bdi>{each.name}</bdi>
                  <Robot of={each} mood="happy" />
                </li>
              ))}
            </ul>
            <p>
              <strong>{words.ordinal(place)}</strong>
              {shown && <span>{words.points(points)}</span>}
              {shown && people.length > most && <span>{words.more(people.length - most)}</span>}
            </p>
          </div>
        );
      })}
      {revealedFrom === 1 && <Confetti />}
    </div>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--at": ((piece * 37) % 100) / 100, "--late": ((piece * 11) % 14) / 10 }} />
      ))}
    </div>
  );
}
