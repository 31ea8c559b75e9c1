import { PAINT } from "./art/shapes";
import type { Answer } from "./types.gen";
import { w } from "./words.en";

/** Shows a Helper's answer, small enough to sit under a tile. Whoever shows it also says it in words. */
export function AnswerChip({ answer }: { answer: Answer }) {
  return (
    <span class="rr-chip" aria-hidden="true">
      {answer.facts.map((fact) => (
        <span key={fact.type}>
          {fact.negated && <span class="rr-not">{w.not}</span>}
          <Fact fact={fact} />
        </span>
      ))}
    </span>
  );
}

function Fact({ fact }: { fact: Answer["facts"][number] }) {
  switch (fact.type) {
    case "colour":
      return fact.colours.map((colour) => (
        <span key={colour} class="rr-paint" style={{ background: PAINT[colour].fill }}>
          {(fact.colours.length > 1 || fact.negated ? w.letters : w.colours)[colour]}
        </span>
      ));
    case "shape":
      // In words, because this small a hexagon looks like a circle.
      return <span class="rr-shapes">{w.shapes(fact.shapes, fact.negated)}</span>;
    case "range":
      return `${fact.low}–${fact.high}`;
    case "divisible":
      return (
        <>
          <span class="rr-divide">÷</span>
          {fact.by}
        </>
      );
  }
}
