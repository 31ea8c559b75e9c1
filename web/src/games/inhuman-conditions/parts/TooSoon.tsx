import { Button } from "../../../shell/ui/Button";
import { useTicking } from "../../../shell/ui/useTicking";
import { can } from "../lookup";
import { timeLeft } from "../tension";
import type { Playing } from "../types";
import { w } from "../words.en";

/** Says what the HUMAN stamp still waits for, and offers every skip that has been earned in one tap. */
export function TooSoon({ onClose, ...props }: Playing & { onClose(): void }) {
  useTicking();
  const { stage, clock } = props.view;
  if (stage.type !== "interview" || !stage.skips || !clock) return null;
  const { earned, length } = stage.skips;
  const needed = Math.ceil(timeLeft(clock, props.now) / length);
  const skips = Math.min(earned, needed);
  async function skipAll() {
    // A maze letter may fall due on the way, and then the rest are refused.
    for (let used = 0; used < skips; used++) if (await props.attempt({ type: "skip_ahead" })) break;
    onClose();
  }
  return (
    <div class="sure" role="alert">
      <p>
        {w.tooSoon.why} {w.tooSoon.answers(needed - skips)} {stage.catalyzation && w.tooSoon.letters}
      </p>
      <div class="buttons">
        <Button onClick={onClose}>{w.tooSoon.back}</Button>
        {can(props, "skip_ahead") && (
          <Button kind="primary" onClick={skipAll}>
            {skips === needed && !stage.catalyzation ? w.tooSoon.toTheEnd : w.tooSoon.skip(skips * length)}
          </Button>
        )}
      </div>
    </div>
  );
}
