import { Chapters } from "../../shell/learn/Chapters";
import { partyRules, rulesWords } from "./party/learn/rules.en";
import { teach } from "./teach.en";
import type { Options, Types } from "./types";
import { w } from "./words.en";

/** Shows the rules of the room's style. Outside a room it shows both, the party style first. */
export function Rules({ reference, options }: { reference: Types["reference"]; options?: Options | undefined }) {
  const cards = reference.cards.map(({ title, level, move, wait, turn }) => [
    `${title} (${teach.levels[level]})`,
    `${w.card.move(move)}, ${w.card.wait(wait)}, ${w.card.turnRule(turn)}.`,
  ]);
  const classic = [...teach.rules, { title: teach.allCards, sections: cards }];
  const both = [...partyRules, ...classic.map((chapter) => ({ ...chapter, title: rulesWords.classic(chapter.title) }))];
  return (
    <>
      <Chapters of={options ? { party: partyRules, classic }[options.style] : both} />
      <p class="hint">
        {teach.credit} {rulesWords.credit}
      </p>
    </>
  );
}
