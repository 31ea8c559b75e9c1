import { Choice } from "../../../shell/ui/Choice";
import { roundIn } from "../calls";
import type { Playing } from "../types";
import { w } from "../words.en";

/** Shows a watcher's dock. A call that has closed stays as it is, unless it named a round that has gone by. */
export function Call({ view, prediction }: Pick<Playing, "view"> & { prediction: NonNullable<Playing["prediction"]> }) {
  const { choices, chosen, make } = prediction;
  const missed = chosen !== null && (roundIn(chosen) ?? view.round) < view.round;
  const locked = chosen !== null && !choices.includes(chosen) && !missed;
  const early = choices.includes("home");
  return (
    <div class="dock sg-dock sg-call">
      {chosen !== null && (locked || !choices.length) ? (
        <p role="status">
          <strong>{w.call.yours(chosen)}</strong> {locked && w.call.locked}
        </p>
      ) : (
        <Choice
          legend={early ? w.call.early : missed ? w.call.again : w.call.late}
          value={chosen}
          choices={choices.map((value) => ({ value, label: w.call.label(value) }))}
          onChange={(value) => value && make(value)}
        />
      )}
    </div>
  );
}
