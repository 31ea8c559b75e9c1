import { AnswerChip } from "./AnswerChip";
import { Token } from "./art/Pieces";
import { pw } from "./puzzle/words.en";
import type { Options, Reference } from "./types.gen";
import { w } from "./words.en";

export function Rules({ reference, options }: { reference: Reference; options?: Options | undefined }) {
  const sections = options?.puzzle ? pw.rules : w.rules.sections;
  return (
    <>
      <div class="panel">
        {sections.map(([title, text]) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
        <div hidden={!!options?.puzzle}>
          <h3>{w.rules.modes}</h3>
          <ul>
            {Object.values(w.options.modes).map(({ hint }) => (
              <li key={hint}>{hint}</li>
            ))}
          </ul>
        </div>
      </div>
      <div class="panel">
        <h3>{w.rules.robots}</h3>
        <p class="hint">{w.rules.key}</p>
        <ul class="rr-faces">
          {reference.tiles.map((tile) => (
            <li key={tile.number}>
              <Token tile={tile} />
              <span class="unseen">{`${w.tile(tile)}: ${tile.answers.map(w.answer).join("; ")}`}</span>
              {tile.answers.map((answer) => (
                <AnswerChip key={w.answer(answer)} answer={answer} />
              ))}
            </li>
          ))}
        </ul>
      </div>
      <p class="hint">{w.rules.credit}</p>
    </>
  );
}
