import { Button } from "../../shell/ui/Button";
import { t } from "../../shell/words.en";
import { Confirm, Hand } from "./Hand";
import { LockIn } from "./LockIn";
import { ofType } from "./lookup";
import type { Playing } from "./types";
import type { Selection } from "./useSelection";
import { w } from "./words.en";

/** Shows what lies under the thumb: the hand, or the move that is about to be made. */
export function Dock({ selection, ...props }: Playing & { selection: Selection }) {
  const { view, legal, sending, act } = props;
  const { place, helper, guess } = selection;
  if (sending) return <p class="rr-sending">{t.play.sending}</p>;
  if (place) return <Confirm {...props} place={place} onCancel={() => selection.aim(null)} />;
  if (view.phase === "placing") return <Hand {...props} helper={helper} onPick={selection.pickHelper} />;
  if (view.guess !== null) return <p>{w.status.guessed(view.guess)}</p>;
  if (!selection.guessing) {
    return (
      <Button kind="primary" disabled={!ofType(legal, "guess").length} onClick={() => selection.setGuessing(true)}>
        {w.guess.open}
      </Button>
    );
  }
  return (
    <>
      <p>{w.guess.help}</p>
      <LockIn guess={guess} onLock={act} onBack={() => selection.setGuessing(false)} />
    </>
  );
}
