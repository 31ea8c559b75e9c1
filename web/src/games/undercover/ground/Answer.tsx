import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import type { Ground, Playing } from "../types";
import { terms } from "../words.en";
import { Undo } from "./Undo";
import { w } from "./words.en";

/** Shows what to tell an Officer, large enough for sunlight, until it is put away. */
export function Answer(props: Playing<Ground> & { well: boolean; onClose(): void }) {
  const { view, well, onClose } = props;
  const { options } = view.board;
  const say = terms(options);
  return (
    <Sheet title={say.question} onClose={onClose}>
      <p class="uc-answer" role="alert">
        {w.say}
        <strong>{well ? say.well : say.unwell}</strong>
        {well ? w.walkOn : w.walkOff(options)}
      </p>
      <Button kind="primary" onClick={onClose}>
        {w.answered}
      </Button>
      {view.me?.pending?.report.type === "asked" && <Undo {...props} onUndone={onClose} />}
    </Sheet>
  );
}
