/** How the podium's room is shared among its three blocks. */
import { MOST_ON_PODIUM, type Step } from "../ranking";

export interface Block extends Step {
  /** How many of its people are drawn. */
  count: number;
  /** Its width, counted in robots. */
  width: number;
}

/** A block with one robot on it still needs room for its words. */
const [NARROWEST_FIRST, NARROWEST] = [2, 1.5];
const WIDEST_PODIUM = MOST_ON_PODIUM + 1;

/** Returns the middle, left and right blocks. Where there is no room for everyone, the lower places give way first. */
export function blocksOf(steps: Step[], revealedFrom: number): Block[] {
  const blocks = threeSteps(steps, revealedFrom).map((step) => withCount(step, Math.max(1, step.people.length)));
  const total = (of: "count" | "width") => blocks.reduce((sum, block) => sum + block[of], 0);
  while (total("count") > MOST_ON_PODIUM || total("width") > WIDEST_PODIUM) {
    const [lowest] = blocks.filter(({ count }) => count > 1).sort((a, b) => b.place - a.place || b.count - a.count);
    if (!lowest) break;
    Object.assign(lowest, withCount(lowest, lowest.count - 1));
  }
  return blocks;
}

function withCount(step: Step, count: number): Block {
  return { ...step, count, width: Math.max(count, step.place === 1 ? NARROWEST_FIRST : NARROWEST) };
}

/** With nobody in third place, the runners-up stand on both sides. */
function threeSteps(steps: Step[], revealedFrom: number): Step[] {
  const at = (place: number) => (place >= revealedFrom && steps[place - 1]) || { place, points: 0, people: [] };
  const [first, second, third] = [at(1), at(2), at(3)];
  if (third.people.length || second.people.length < 2) return [first, second, third];
  const half = Math.ceil(second.people.length / 2);
  return [first, { ...second, people: second.people.slice(0, half) }, { ...second, people: second.people.slice(half) }];
}
