import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { Robot } from "../../../shell/robots/Robot";
import { usePages } from "../../../shell/tv/usePages";
import { Factory } from "../art/Factory";
import { longerThan } from "../longerThan";
import { Spare } from "../Rows";
import { sounds } from "../sounds";
import type { Ended, Scene } from "../types";
import { useOnRise } from "../useSounds";
import { w } from "../words.en";
import { Figure } from "./Figure";
import { newsOf, useNewsSounds } from "./news";
import { inWords } from "./reasons.en";
import type { With } from "./types";
import { pw } from "./words.en";

export function PuzzleStage(scene: With<Scene>) {
  const { view, reference, puzzle, seats } = scene;
  const [hinting, setHinting] = useState(false);
  const hint = hinting ? lastOf(puzzle.hints) : undefined;
  useNewsSounds(scene, sounds.helperAnswers);
  useOnRise(puzzle.hints.length, () => setHinting(true));
  useOnRise(view.log.length, () => setHinting(false));
  return (
    <Backdrop
      headline={hint ? pw.status.hint : pw.status.title}
      under={pw.title(puzzle.grade, scene.date)}
      sentence={hint ? inWords(hint, reference) : newsOf(scene)}
    >
      <Figure {...scene} steps={puzzle.hints} lit={!!hint} />
      <div class="rr-solver">
        {seats[0] && <Robot of={seats[0]} mood="thinking" />}
        <Spare reference={reference} label={w.rows.held} numbers={view.hand} />
      </div>
    </Backdrop>
  );
}

/** Goes through the chain of reasoning, a step at a time. */
export function PuzzleStageResult(ended: With<Ended>) {
  const { view, reference, puzzle, seats, outcome } = ended;
  const [step = 0] = usePages([...puzzle.chain.keys()], 1).shown;
  const steps = puzzle.chain.slice(0, step + 1);
  const [last, runaway, won] = [lastOf(steps), view.reveal?.runaway ?? 0, outcome.winners.length > 0];
  return (
    <Backdrop
      headline={won ? pw.result.caughtInShort(runaway) : pw.result.escapedInShort(runaway)}
      under={pw.chain.position(step + 1, puzzle.chain.length)}
      sentence={last ? inWords(last, reference, runaway) : ""}
    >
      <Figure {...ended} steps={steps} />
      <div class="rr-solver">{seats[0] && <Robot of={seats[0]} mood={won ? "happy" : "sad"} />}</div>
    </Backdrop>
  );
}

function Backdrop(props: { headline: string; under: string; sentence: string; children: ComponentChildren }) {
  const { headline, under, sentence, children } = props;
  return (
    <div class="rr-stage rr-puzzle-stage">
      <Factory />
      <div class="rr-set">
        <div class="rr-caption" role="status">
          <div key={headline} class="fades">
            <h2>{headline}</h2>
            <p>{under}</p>
          </div>
          <p key={sentence} class={`fades ${longerThan(90, sentence)}`}>
            {sentence}
          </p>
        </div>
        {children}
      </div>
    </div>
  );
}
