import type { OptionsProps } from "../../shell/games";
import { Choice } from "../../shell/ui/Choice";
import { LevelChoice } from "./campaign/LevelChoice";
import { nextAmong } from "./campaign/progress";
import type { Types } from "./types";
import { w } from "./words.en";

export function Options({ options, reference: { levels }, onChange }: OptionsProps<Types>) {
  const say = w.options;
  const ids = levels.map(({ id }) => id);
  const withChosen = <T,>(usual: T[], chosen: T) => (usual.includes(chosen) ? usual : [...usual, chosen]);
  return (
    <>
      <Choice
        legend={say.board}
        value={options.level !== null}
        choices={[
          { value: false, ...say.shuffled },
          { value: true, ...say.levels },
        ]}
        onChange={
          onChange && ((designed: boolean) => onChange({ level: (designed && (nextAmong(ids) ?? ids[0])) || null }))
        }
      />
      {options.level === null ? (
        <Choice
          legend={say.difficulty}
          value={options.robots}
          choices={withChosen([2, 4, 8, 12], options.robots).map((value) => ({
            value,
            label: say.difficulties[value] ?? String(value),
            hint: say.robots(value, say.difficulties[value]),
          }))}
          onChange={onChange && ((robots: number) => onChange({ robots }))}
        />
      ) : (
        <LevelChoice levels={levels} chosen={options.level} onChange={onChange && ((level) => onChange({ level }))} />
      )}
      <details class="sg-more">
        <summary>{say.more}</summary>
        <Choice
          legend={say.attack}
          value={options.attack_roll}
          choices={withChosen([3, 4, 5, 6], options.attack_roll).map((value) => ({
            value,
            label: say.attackRoll(value),
          }))}
          onChange={onChange && ((attack_roll: number) => onChange({ attack_roll }))}
        />
        <Choice
          legend={say.rounds}
          value={options.max_rounds}
          choices={withChosen([null, 20, 30, 50], options.max_rounds).map((value) => ({
            value,
            label: value ? String(value) : say.none,
          }))}
          onChange={onChange && ((max_rounds: number | null) => onChange({ max_rounds }))}
        />
      </details>
    </>
  );
}
