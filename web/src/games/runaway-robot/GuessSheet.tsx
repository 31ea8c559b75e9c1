import { useState } from "preact/hooks";
import { Button } from "../../shell/ui/Button";
import { Sheet } from "../../shell/ui/Sheet";
import { Grid } from "./Grid";
import { ofType } from "./lookup";
import { marksOn } from "./marks";
import type { Playing } from "./types";
import { w } from "./words.en";

export function GuessSheet(props: Playing & { onClose(): void }) {
  const { view, legal, act, onClose } = props;
  const [picked, setPicked] = useState<number | null>(null);
  const guess = ofType(legal, "guess").find(({ number }) => number === picked);
  const lock = (
    <Button kind="primary" icon="lock" disabled={!guess} onClick={() => guess && act(guess)}>
      {guess ? w.guess.lock(guess.number) : w.guess.pick}
    </Button>
  );
  return (
    <Sheet title={w.status.makeGuess} onClose={onClose} footer={lock}>
      <p>{w.guess.help}</p>
      <div class="rr-board">
        <Grid {...props} allowed={view.hints?.runaway} marks={marksOn(props)} picking={{ picked, onPick: setPicked }} />
      </div>
    </Sheet>
  );
}
