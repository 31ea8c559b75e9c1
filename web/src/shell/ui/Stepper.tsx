import { useId } from "preact/hooks";
import { t } from "../words.en";
import { IconButton } from "./Icon";

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const id = useId();
  return (
    <div class="stepper counted">
      <label for={id}>{label}</label>
      <IconButton icon="minus" label={t.fewer(label)} disabled={value <= least} onClick={() => onChange(value - 1)} />
      <input
        id={id}
        type="number"
        min={least}
        max={most}
        defaultValue={value}
        key={value}
        onChange={({ currentTarget: input }) => {
          const typed = Math.max(least, Math.min(most, Math.round(input.valueAsNumber) || value));
          input.value = String(typed);
          onChange(typed);
        }}
      />
      <IconButton icon="plus" label={t.more(label)} disabled={value >= most} onClick={() => onChange(value + 1)} />
    </div>
  );
}
