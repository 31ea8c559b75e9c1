import type { OptionsProps } from "../../shell/games";
import { Choice } from "../../shell/ui/Choice";
import type { Options as Chosen, Types, View } from "./types.gen";
import { w } from "./words.en";

export function Options({ options, onChange }: OptionsProps<Types>) {
  return (
    <>
      <Choice
        legend={w.options.mode}
        value={options.mode}
        choices={Object.entries(w.options.modes).map(([value, words]) => ({ value: value as View["mode"], ...words }))}
        onChange={onChange && ((mode: Chosen["mode"]) => onChange({ mode }))}
      />
      <Choice
        legend={w.options.hints}
        value={options.hints}
        choices={[
          { value: false, ...w.options.off },
          { value: true, ...w.options.on },
        ]}
        onChange={onChange && ((hints: Chosen["hints"]) => onChange({ hints }))}
      />
    </>
  );
}
