import { useRef, useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { playHere } from "../../../shell/sound/play";
import { IconButton } from "../../../shell/ui/Icon";
import { Spare } from "../Rows";
import { sounds } from "../sounds";
import type { Scene } from "../types";
import { w } from "../words.en";
import { Figure } from "./Figure";
import { inWords } from "./reasons.en";
import { PuzzleStatus } from "./Status";
import type { With } from "./types";
import { pw } from "./words.en";

export function PuzzleScene(props: With<Scene>) {
  const { view, reference, puzzle } = props;
  if (view.reveal) return <Chain {...props} runaway={view.reveal.runaway} />;
  const hint = view.log.length ? undefined : lastOf(puzzle.hints);
  return (
    <div class="rr-scene">
      <PuzzleStatus {...props} hint={hint} />
      <Figure {...props} steps={puzzle.hints} lit={!!hint} />
      <Spare reference={reference} label={w.rows.held} numbers={view.hand} />
    </div>
  );
}

/** Shows the whole chain of reasoning, and the board as one of its steps leaves it. */
function Chain({ runaway, ...props }: With<Scene> & { runaway: number }) {
  const { chain } = props.puzzle;
  const [step, setStep] = useState(0);
  const figure = useRef<HTMLDivElement>(null);
  const said = chain.map((reason) => inWords(reason, props.reference, runaway));
  function show(wanted: number) {
    playHere(sounds.pencil);
    setStep(wanted);
    figure.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <section class="rr-scene rr-chain">
      <h2>{pw.chain.title}</h2>
      <div ref={figure}>
        <div class="rr-step">
          <IconButton icon="left" label={pw.chain.earlier} disabled={step === 0} onClick={() => show(step - 1)} />
          <p role="status">
            <small>{pw.chain.position(step + 1, chain.length)}</small> {said[step]}
          </p>
          <IconButton
            icon="right"
            label={pw.chain.later}
            disabled={step === chain.length - 1}
            onClick={() => show(step + 1)}
          />
        </div>
        <Figure {...props} steps={chain.slice(0, step + 1)} />
      </div>
      <ol>
        {said.map((sentence, at) => (
          <li key={at}>
            <button type="button" aria-current={at === step} onClick={() => show(at)}>
              <b>{at + 1}</b> {sentence}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
