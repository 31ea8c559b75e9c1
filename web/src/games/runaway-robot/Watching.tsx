import { Button } from "../../shell/ui/Button";
import { Token } from "./art/Pieces";
import { tileOf } from "./lookup";
import type { Playing } from "./types";
import { w } from "./words.en";

interface WatchingProps extends Playing {
  prediction: NonNullable<Playing["prediction"]>;
  /** Whether the board has been brought into sight, for a guess to be tapped on it. */
  choosing: boolean;
  onChoose(): void;
}

/** Shows a watcher's dock: their job, and the guess that they have made. */
export function Watching({ view, reference, prediction, choosing, onChoose }: WatchingProps) {
  const guess = prediction.chosen === null ? null : Number(prediction.chosen);
  const stands = guess !== null && !view.seen.includes(guess);
  const state = guess === null ? w.watching.job : stands ? w.watching.guessed(guess) : w.watching.turnedUp(guess);
  return (
    <div class="dock rr-watching">
      {guess !== null && <Token tile={tileOf(reference, guess)} />}
      <p role="status">{choosing ? w.watching.tap : state}</p>
      {prediction.choices.length > 0 && !choosing && (
        <Button kind={stands ? "plain" : "primary"} onClick={onChoose}>
          {stands ? w.watching.change : w.watching.guess}
        </Button>
      )}
    </div>
  );
}
