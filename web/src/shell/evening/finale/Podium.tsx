import { Robot } from "../../robots/Robot";
import type { Step } from "../ranking";
import { words } from "../words.en";
import { Confetti } from "./Confetti";
import { SharedCup } from "./SharedCup";

const MOST_SHOWN = 7;
/** The em across that a podium has, on a wide screen and on a tall one. */
const [WIDE, TALL] = [33, 17.5];

/** Shows the podium, with people on the steps from `revealedFrom` down. It is in em, and fits a `Beat`'s box. */
export function Podium({ steps, revealedFrom = 1 }: { steps: Step[]; revealedFrom?: number }) {
  if (steps[0] && steps.length === 1 && revealedFrom === 1) return <SharedCup step={steps[0]} />;
  const blocks = threeBlocks(steps, revealedFrom);
  const counts = shownOn(blocks);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const slots = { "--wide-slot": Math.min(9, WIDE / total), "--tall-slot": Math.min(7, TALL / total) };
  return (
    <div class="podium" style={slots}>
      {blocks.map(({ place, points, people }, index) => {
        const shown = place >= revealedFrom;
        const count = counts[index] ?? 0;
        return (
          <div key={index} class={`step place-${place}`} style={{ "--count": count }}>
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

/** Returns the middle, left and right blocks. With nobody in third place, the runners-up stand on both sides. */
function threeBlocks(steps: Step[], revealedFrom: number): Step[] {
  const at = (place: number) => (place >= revealedFrom && steps[place - 1]) || { place, points: 0, people: [] };
  const [first, second, third] = [at(1), at(2), at(3)];
  if (third.people.length || second.people.length < 2) return [first, second, third];
  const half = Math.ceil(second.people.length / 2);
  return [first, { ...second, people: second.people.slice(0, half) }, { ...second, people: second.people.slice(half) }];
}

/** Returns how many of each step's people there is room for. The longest line is shortened first. */
function shownOn(steps: Step[]): number[] {
  const counts = steps.map(({ people }) => Math.max(1, people.length));
  while (counts.reduce((sum, count) => sum + count, 0) > MOST_SHOWN) {
    const most = Math.max(...counts);
    counts[counts.lastIndexOf(most)] = most - 1;
  }
  return counts;
}
