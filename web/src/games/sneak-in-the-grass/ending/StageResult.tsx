import { Board } from "../board/Board";
import { cameTrue } from "../calls";
import { Summary } from "../Result";
import type { Ended } from "../types";
import { Earned } from "./Earned";
import { w } from "./words.en";

export function StageResult(ended: Ended) {
  const { view, seats, predictions = [] } = ended;
  const right = predictions.filter(({ choice }) => cameTrue(choice, ended)).map(({ name }) => name);
  return (
    <div class="sg sg-stage over">
      <div class="sg-frame">
        <Board view={view} seats={seats} tv shown={view} playing={false} whole />
      </div>
      <div class="sg-beside">
        <Earned {...ended} />
        <div class="sg-summary">
          <Summary {...ended} />
          {predictions.length > 0 && <strong>{right.length ? w.calledIt(right) : w.nobodyCalledIt}</strong>}
        </div>
      </div>
    </div>
  );
}
