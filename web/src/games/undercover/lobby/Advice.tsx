import type { OptionsProps } from "../../../shell/games";
import { Button } from "../../../shell/ui/Button";
import { GardenMap } from "../ground/GardenMap";
import type { Types } from "../types";
import { w } from "./words.en";

type Garden = Types["reference"]["gardens"][number];

/** Advises on the settings for the group that is here, or else for the smallest that can play. */
export function Advice({ garden, options, seats, onChange }: OptionsProps<Types> & { garden: Garden }) {
  const bySize = options.mode === "stealth-competitive" ? garden.advice_for_teams : garden.advice;
  const advice = bySize.find(({ people }) => people >= seats.length);
  if (!advice) return null;
  const { people, heats, ...settings } = advice;
  const inUse = Object.entries(settings).every(([name, value]) => options[name as keyof typeof settings] === value);
  return (
    <div class="uc-advice">
      <h3>{w.advice.title(people)}</h3>
      {options.mode === "race" ? (
        <p>{w.advice.heats(heats, garden.lanes)}</p>
      ) : (
        <>
          <p>
            {(people > garden.most_people ? w.advice.crowded : w.advice.fits)(garden.most_people)}{" "}
            {w.advice.settings(settings.reach, settings.tap_seconds)} {inUse && w.advice.inUse}
          </p>
          {onChange && !inUse && <Button onClick={() => onChange(settings)}>{w.advice.use}</Button>}
        </>
      )}
      <details class="uc-more">
        <summary>{w.advice.map}</summary>
        <GardenMap board={{ garden: garden.rows, track: null }} />
      </details>
    </div>
  );
}
