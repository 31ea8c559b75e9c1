import { PAINT } from "./art/shapes";
import type { Answer } from "./types.gen";
import { w } from "./words.en";

type Fact = Answer["facts"][number];

/** Shows a Helper's answer, small enough to sit under a tile. Whoever shows it also says it in a sentence. */
export function AnswerChip({ answer }: { answer: Answer }) {
  return (
    <span class="rr-chip" aria-hidden="true">
      {answer.facts.map((fact) => (
        <span key={fact.type} class={isWordy(fact) ? "rr-wordy" : ""}>
          {w.chip(fact).map((line, index) => (
            <span key={line} style={{ background: paintOf(fact, index) }}>
              {fact.negated && <span class="rr-not">{w.not} </span>}
              {line}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

/** A shape is given in words, because this small a hexagon looks like a circle. */
function isWordy(fact: Fact): boolean {
  return fact.type === "colour" ? fact.colours.length > 1 || !!fact.negated : fact.type !== "range";
}

export function paintOf(fact: Fact, index = 0): string | undefined {
  const colour = fact.type === "colour" && !fact.negated ? fact.colours[index] : undefined;
  return colour && PAINT[colour].fill;
}
