import { useId, useRef, useState } from "preact/hooks";
import { t } from "../words.en";
import { IconButton } from "./Icon";

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Handles a new value. `continues` is true for each key after the first of one number. */
  onChange(value: number, continues: boolean): void;
}

/**
 * Shows a number to type or to step. A number counts as it is typed. If it waited for the focus to leave, the page
 * would change under the next click.
 */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  // Each key changes things as they were before the first, so that a board isn't cut to 2 on the way to 20.
  const before = useRef<Pick<StepperProps, "value" | "onChange"> | undefined>(undefined);

  function finish() {
    before.current = undefined;
    setTyped(undefined);
  }

  function type(input: HTMLInputElement) {
    const continues = before.current !== undefined;
    // On a phone, a tap elsewhere may leave the focus here.
    if (!continues) addEventListener("pointerdown", finish, { once: true });
    before.current ??= { value, onChange };
    const number = input.value ? Math.round(input.valueAsNumber) : before.current.value;
    setTyped(input.value);
    before.current.onChange(Math.max(least, Math.min(most, number)), continues);
  }

  const step = (by: number) => () => onChange(value + by, false);
  return (
    <div class="stepper counted">
      <label for={id}>{label}</label>
      <IconButton icon="minus" label={t.fewer(label)} disabled={value <= least} onClick={step(-1)} />
      <input
        id={id}
        type="number"
        min={least}
        max={most}
        value={typed ?? value}
        onInput={(event) => type(event.currentTarget)}
        onChange={finish}
        onBlur={finish}
      />
      <IconButton icon="plus" label={t.more(label)} disabled={value >= most} onClick={step(1)} />
    </div>
  );
}
