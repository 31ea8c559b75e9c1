import { AnswerChip } from "../AnswerChip";
import { answerOf, fitting } from "../lookup";
import { words } from "../show.en";
import type { Answer, Clue, Reference } from "../types.gen";
import { w } from "../words.en";

/** The lines of text for which there is room under a tile. A chip's border takes a third of one. */
const LINES = 7;

function linesIn({ facts }: Answer): number {
  const wrapped = facts.map((fact) =>
    fact.type === "divisible" ? (fact.negated ? 3 : 2) : w.chip(fact).length * (fact.negated ? 2 : 1),
  );
  return wrapped.reduce((sum, lines) => sum + lines, 1 / 3);
}

interface CluesProps {
  reference: Reference;
  clues: Clue[];
  /** The Helper that is still in the air. */
  arriving: number | undefined;
}

/** Shows the answers under a tile. Where they would not fit, it lists the numbers that they leave. */
export function Clues({ reference, clues, arriving }: CluesProps) {
  if (clues.reduce((sum, clue) => sum + linesIn(answerOf(reference, clue)), 0) > LINES) {
    return (
      <div class="rr-clues" aria-hidden="true">
        <span key={clues.length} class={`rr-chip ${arriving ? "rr-landing fades" : ""}`}>
          {words.stage.manyClues(fitting(reference, clues))}
        </span>
      </div>
    );
  }
  return (
    <div class="rr-clues">
      {clues.map((clue) => (
        <div key={clue.helper} class={clue.helper === arriving ? "rr-landing fades" : ""}>
          <AnswerChip answer={answerOf(reference, clue)} />
        </div>
      ))}
    </div>
  );
}
