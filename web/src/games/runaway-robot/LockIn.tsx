import { Button } from "../../shell/ui/Button";
import { t } from "../../shell/words.en";
import type { Guess } from "./types.gen";
import { w } from "./words.en";

interface LockInProps {
  guess: Guess | undefined;
  onLock(guess: Guess): unknown;
  onBack(): void;
}

/** Shows the buttons that make a guess final, or back out of it. */
export function LockIn({ guess, onLock, onBack }: LockInProps) {
  return (
    <div class="buttons">
      <Button onClick={onBack}>{t.back}</Button>
      <Button kind="primary" icon="lock" disabled={!guess} onClick={() => guess && onLock(guess)}>
        {guess ? w.guess.lock(guess.number) : w.guess.pick}
      </Button>
    </div>
  );
}
