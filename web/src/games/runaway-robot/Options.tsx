import type { OptionsProps } from "../../shell/games";
import { Button } from "../../shell/ui/Button";
import { Choice } from "../../shell/ui/Choice";
import { pw } from "./puzzle/words.en";
import type { Options as Chosen, Types, View } from "./types.gen";
import { w } from "./words.en";

export function Options({ options, onChange }: OptionsProps<Types>) {
  if (options.puzzle) {
    return (
      <>
        <p>{pw.lobby.chosen(options.puzzle)}</p>
        {onChange && <Button onClick={() => onChange({ puzzle: null })}>{pw.lobby.leave}</Button>}
      </>
    );
  }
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
