import type { PrintOptionsProps } from "../../../shell/games";
import { today } from "../../../shell/progress/days";
import { Check } from "../../../shell/ui/Check";
import { Choice } from "../../../shell/ui/Choice";
import type { Types } from "../types";
import { LevelChoice } from "./LevelChoice";
import { w } from "./words.en";

export function PrintOptions({ options, reference: { levels }, onChange }: PrintOptionsProps<Types>) {
  // An option that is undefined is left out of the order.
  const setWeek = (week: string | undefined) => onChange({ week } as Partial<Types["options"]>);
  return (
    <>
      <Choice
        legend={w.print.levels}
        value={options.level !== null}
        choices={[
          { value: false, ...w.print.usual },
          { value: true, ...w.print.one },
        ]}
        onChange={(one) => onChange({ level: (one && levels[0]?.id) || null })}
      />
      {options.level !== null && (
        <LevelChoice levels={levels} chosen={options.level} onChange={(level) => onChange({ level })} />
      )}
      <Check checked={!!options.week} onChange={() => setWeek(options.week ? undefined : today())}>
        {w.print.daily}
      </Check>
      {options.week && (
        <label class="sg-week">
          {w.print.week}
          <input
            type="date"
            value={options.week}
            onChange={({ currentTarget: { value } }) => value && setWeek(value)}
          />
        </label>
      )}
    </>
  );
}
