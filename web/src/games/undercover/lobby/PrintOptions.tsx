import type { PrintOptionsProps } from "../../../shell/games";
import { Check } from "../../../shell/ui/Check";
import { Choice } from "../../../shell/ui/Choice";
import type { Types } from "../types";
import { modesOf } from "./Style";
import { w } from "./words.en";

export function PrintOptions({ options, reference, onChange }: PrintOptionsProps<Types>) {
  const toggle = (name: "school" | "by_the_book") => (
    <Check checked={options[name]} onChange={() => onChange({ [name]: !options[name] })}>
      {w.switches[name].label} <small>{w.switches[name].hint}</small>
    </Check>
  );
  return (
    <>
      <Choice
        legend={w.mode}
        value={options.mode}
        choices={modesOf("classic")}
        onChange={(mode) => onChange({ mode })}
      />
      {toggle("school")}
      {options.mode !== "race" && toggle("by_the_book")}
      <Choice
        legend={w.garden}
        value={options.garden ?? reference.ground_garden}
        choices={reference.gardens.map(({ id, title, rows }) => ({
          value: id,
          label: title,
          hint: w.size(title, rows[0]?.length ?? 0, rows.length),
        }))}
        onChange={(garden) => onChange({ garden })}
      />
      <Choice
        legend={w.level}
        value={options.card_level}
        choices={(["easy", "tricky", "mixed"] as const).map((value) => ({ value, label: w.levels[value] }))}
        onChange={(card_level) => onChange({ card_level })}
      />
    </>
  );
}
