import { Robot } from "../../robots/Robot";
import { FittedName } from "../../ui/FittedName";
import type { Step } from "../ranking";
import { words } from "../words.en";
import { blocksOf } from "./blocks";
import { Confetti } from "./Confetti";
import { SharedCup } from "./SharedCup";

/** The em across that a podium has, on a wide screen and on a tall one. */
const [WIDE, TALL] = [33, 17.5];

/** Shows the podium, with people on the steps from `revealedFrom` down. It is in em, and fits a `Beat`'s box. */
export function Podium({ steps, revealedFrom = 1 }: { steps: Step[]; revealedFrom?: number }) {
  if (steps[0] && steps.length === 1 && revealedFrom === 1) return <SharedCup step={steps[0]} />;
  const blocks = blocksOf(steps, revealedFrom);
  const total = blocks.reduce((sum, { width }) => sum + width, 0);
  const slots = { "--wide-slot": Math.min(9, WIDE / total), "--tall-slot": Math.min(7, TALL / total) };
  return (
    <div class="podium" style={slots}>
      {blocks.map(({ place, points, people, count, width }, index) => {
        const shown = place >= revealedFrom;
        const standing = people.slice(0, shown ? count : 0);
        return (
          <div key={index} class={`step place-${place}`} style={{ "--count": count, "--width": width }}>
            <ul class="podium-names">
              {standing.map((each) => (
                <li key={each.player} class="fades">
                  <FittedName name={each.name} />
                </li>
              ))}
            </ul>
            <ul class="podium-robots" aria-hidden="true">
              {!shown && <li class="mystery">?</li>}
              {standing.map((each) => (
                <li key={each.player} class="fades">
                  <Robot of={each} mood="happy" />
                </li>
              ))}
            </ul>
            <p>
              <strong>{words.ordinal(place)}</strong>
              {shown && points > 0 && <span>{words.points(points)}</span>}
              {shown && people.length > count && <span>{words.morePlayers(people.length - count)}</span>}
            </p>
          </div>
        );
      })}
      {revealedFrom === 1 && <Confetti />}
    </div>
  );
}
