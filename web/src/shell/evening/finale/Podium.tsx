import { Robot } from "../../robots/Robot";
import type { Step } from "../ranking";
import { words } from "../words.en";

const MOST_SHOWN = 7;
const CONFETTI = 28;
/** The em across that a podium has, on a wide screen and on a tall one. */
const [WIDE, TALL] = [33, 17.5];

/** Shows the podium, with people on the steps from `revealedFrom` down. It is in em, and fits a `Beat`'s box. */
export function Podium({ steps, revealedFrom = 1 }: { steps: Step[]; revealedFrom?: number }) {
  const counts = shownOn(steps);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const slots = { "--wide-slot": Math.min(9, WIDE / total), "--tall-slot": Math.min(7, TALL / total) };
  return (
    <div class="podium" style={slots}>
      {steps.map(({ place, points, people }, index) => {
        const shown = place >= revealedFrom;
        const count = counts[index] ?? 0;
        return (
          <div key={place} class={`step place-${place}`} style={{ "--count": count }}>
            <ul>
              {!shown && <li class="mystery">?</li>}
              {people.slice(0, shown ? count : 0).map((each) => (
                <li key={each.player} class="fades">
                  <bdi>{each.name}</bdi>
                  <Robot of={each} mood="happy" />
                </li>
              ))}
            </ul>
            <p>
              <strong>{words.ordinal(place)}</strong>
              {shown && <span>{words.points(points)}</span>}
              {shown && people.length > count && <span>{words.morePlayers(people.length - count)}</span>}
            </p>
          </div>
        );
      })}
      {revealedFrom === 1 && <Confetti />}
    </div>
  );
}

/** Returns how many of each step's people there is room for. The longest line is shortened first. */
function shownOn(steps: Step[]): number[] {
  const counts = steps.map(({ people }) => people.length);
  while (counts.reduce((sum, count) => sum + count, 0) > MOST_SHOWN) {
    const most = Math.max(...counts);
    counts[counts.lastIndexOf(most)] = most - 1;
  }
  return counts;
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
