import { useId, useReducer } from "preact/hooks";

interface ChoiceProps<T> {
  legend: string;
  value: T;
  choices: { value: T; label: string; hint?: string }[];
  /** Handles a choice, which springs back if this resolves to false. Without it the choice can't be changed. */
  onChange?: ((value: NoInfer<T>) => unknown) | undefined;
}

/** Shows one of a few, side by side, with the chosen one explained beneath. */
export function Choice<const T>({ legend, value, choices, onChange }: ChoiceProps<T>) {
  const name = useId();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset class="choice" disabled={!onChange}>
      <legend>{legend}</legend>
      <div class="segments">
        {choices.map((choice) => (
          <label key={String(choice.value)}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={async () => (await onChange?.(choice.value)) === false && redraw()}
            />
            <span dir="auto">{choice.label}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
