import type { OptionsProps } from "../../../shell/games";
import { Check } from "../../../shell/ui/Check";
import { Choice } from "../../../shell/ui/Choice";
import type { Options as Chosen, Types } from "../types";
import { Advice } from "./Advice";
import { modesOf, Style } from "./Style";
import { w } from "./words.en";

type Counted =
  "cards" | "robots" | "officers" | "reach" | "alive_percent" | "tap_seconds" | "spree_seconds" | "minutes";

export function Options(props: OptionsProps<Types>) {
  const { options, reference, onChange } = props;
  const inArena = options.place === "arena";
  const stealth = options.mode !== "race";
  const gardenId = options.garden ?? (inArena ? null : reference.ground_garden);
  const garden = reference.gardens.find(({ id }) => id === gardenId);
  const gardens = reference.gardens.map(({ id, title, rows }) => ({
    value: id as string | null,
    label: title,
    hint: w.size(title, rows[0]?.length ?? 0, rows.length),
  }));

  const choice = <K extends keyof Chosen>(
    name: K,
    legend: string,
    choices: { value: Chosen[K]; label: string }[],
    value = options[name],
  ) => (
    <Choice legend={legend} value={value} choices={choices} onChange={onChange && ((to) => onChange({ [name]: to }))} />
  );
  const counted = (
    name: Counted,
    legend: string,
    usual: (number | null)[],
    label: (value: number) => string = String,
  ) => {
    const values = [...new Set([...usual, options[name]])].sort((a, b) => (a ?? -1) - (b ?? -1));
    return choice(
      name,
      legend,
      values.map((value) => ({ value, label: value === null ? w.usual : value ? label(value) : w.off })),
    );
  };
  const toggle = (name: keyof typeof w.switches) =>
    (onChange || options[name]) && (
      <Check checked={options[name]} onChange={onChange && (() => onChange({ [name]: !options[name] }))}>
        {w.switches[name].label} <small>{w.switches[name].hint}</small>
      </Check>
    );

  const basics = (
    <>
      {choice("mode", w.mode, modesOf(options.style))}
      <Style {...props} />
    </>
  );
  if (options.style === "party") {
    return (
      <>
        {basics}
        {options.mode === "stealth-competitive" && toggle("know_team")}
        {toggle("school")}
      </>
    );
  }
  return (
    <>
      {basics}
      {choice("garden", w.garden, inArena ? [{ value: null, ...w.fresh }, ...gardens] : gardens, gardenId)}
      {!inArena && garden && <Advice {...props} garden={garden} />}
      {inArena && garden && !stealth && <p class="hint">{w.lanes(garden.lanes)}</p>}
      {toggle("school")}
      {stealth && !options.by_the_book && (
        <p class="hint">
          <strong>{w.house}.</strong> {w.houseSummary(options.tap_seconds, options.spree_seconds, options.minutes)}
        </p>
      )}
      {stealth && toggle("by_the_book")}
      <details class="uc-more">
        <summary>{w.more}</summary>
        {choice(
          "card_level",
          w.level,
          (["easy", "tricky", "mixed"] as const).map((value) => ({ value, label: w.levels[value] })),
        )}
        {counted("cards", w.cards, [2, 3, 4, 5, 6])}
        {inArena && counted("robots", w.robots, [null, 10, 20, 30])}
        {inArena && toggle("keep_following")}
        {toggle(inArena ? "strict_cover" : "corrections")}
      </details>
      {stealth && (
        <details class="uc-more">
          <summary>{w.balance}</summary>
          {inArena && counted("officers", w.officers, [null, 1, 2, 3, 4])}
          {counted("reach", w.reach, [1, 2, 3])}
          {counted("alive_percent", w.alive, [null, 30, 40, 50, 60, 70], w.percent)}
          {toggle("know_team")}
          {!options.by_the_book && (
            <>
              {counted("tap_seconds", w.tap, [null, 0, 10, 22, 40], w.seconds)}
              {counted("spree_seconds", w.spree, [0, 45, 90], w.seconds)}
              {counted("minutes", w.minutes, [0, 2, 3, 4], w.inMinutes)}
            </>
          )}
        </details>
      )}
    </>
  );
}
