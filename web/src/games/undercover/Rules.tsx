import { Chapters } from "../../shell/learn/Chapters";
import { teach } from "./teach.en";
import type { Types } from "./types";
import { w } from "./words.en";

export function Rules({ reference }: { reference: Types["reference"] }) {
  const cards = reference.cards.map(({ title, level, move, wait, turn }) => [
    `${title} (${teach.levels[level]})`,
    `${w.card.move(move)}, ${w.card.wait(wait)}, ${w.card.turnRule(turn)}.`,
  ]);
  return (
    <>
      <Chapters of={[...teach.rules, { title: teach.allCards, sections: cards }]} />
      <p class="hint">{teach.credit}</p>
    </>
  );
}
