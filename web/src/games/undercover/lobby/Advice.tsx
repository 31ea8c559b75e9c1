import type { OptionsProps } from "../../../shell/games";
import { Button } from "../../../shell/ui/Button";
import { GardenMap } from "../ground/GardenMap";
import type { Types } from "../types";
import { w } from "./words.en";

type Garden = Types["reference"]["gardens"][number];

const LONGEST_WAIT = 120;

/** Advises on the settings for the group that is here, or else for the smallest that can play. */
export function Advice({ garden, options, seats, onChange }: OptionsProps<Types> & { garden: Garden }) {
  const bySize = options.mode === "stealth-competitive" ? garden.advice_for_teams : garden.advice;
  const advice = bySize.find(({ people }) => people >= seats.length);
  if (!advice) return null;
  const { people, heats, reach } = advice;
  const wait = Math.min(
    LONGEST_WAIT,
    Math.ceil((advice.tap_seconds * (options.minutes || advice.minutes)) / advice.minutes),
  );
  // A wait of null is the advised one, and so keeps in step with the time limit and the group.
  const inUse = options.reach === reach && (options.by_the_book || (options.tap_seconds ?? wait) === wait);
  return (
    <section class="uc-advice">
      <h3>{w.advice.title(people)}</h3>
      {options.mode === "race" ? (
        <p>{w.advice.heats(heats, garden.lanes)}</p>
      ) : (
        <>
          <p>
            {(people > garden.most_people ? w.advice.crowded : w.advice.fits)(garden.most_people)}{" "}
            {w.advice.settings(reach, options.by_the_book ? null : wait, options.minutes)} {inUse && w.advice.inUse}
          </p>
          {onChange && !inUse && <Button onClick={() => onChange({ reach, tap_seconds: null })}>{w.advice.use}</Button>}
        </>
      )}
      <details class="uc-more">
        <summary>{w.advice.map}</summary>
        <GardenMap board={{ garden: garden.rows, track: null }} />
      </details>
    </section>
  );
}
