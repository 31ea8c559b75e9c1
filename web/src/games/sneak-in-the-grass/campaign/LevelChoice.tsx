import { Choice } from "../../../shell/ui/Choice";
import type { Types } from "../types";
import { CHAPTERS, numberOf } from "./levels";
import { bestOn, nextAmong } from "./progress";
import { w } from "./words.en";

interface LevelChoiceProps {
  levels: Types["reference"]["levels"];
  chosen: string;
  onChange?: ((level: string) => unknown) | undefined;
}

/** Offers the levels a chapter at a time, with those from packs as one more. */
export function LevelChoice({ levels, chosen, onChange }: LevelChoiceProps) {
  const chapters = w.chapters.map((words, place) => ({
    label: `${place + 1}`,
    hint: w.lobby.aboutChapter(words),
    levels: levels.filter(({ id }) => CHAPTERS[place]?.includes(id)),
  }));
  const packs = { label: w.lobby.packs, hint: w.lobby.packsAbout, levels: levels.filter(({ id }) => !numberOf(id)) };
  const groups = [...chapters, packs].filter((group) => group.levels.length);
  const open = groups.findIndex((group) => group.levels.some(({ id }) => id === chosen));
  function openGroup(place: number) {
    const ids = groups[place]?.levels.map(({ id }) => id) ?? [];
    return onChange?.(nextAmong(ids) ?? ids[0] ?? chosen);
  }
  return (
    <>
      {onChange && groups.length > 1 && (
        <Choice
          legend={w.lobby.chapter}
          value={open}
          choices={groups.map(({ label, hint }, value) => ({ value, label, hint }))}
          onChange={openGroup}
        />
      )}
      <div class="sg-levels">
        <Choice
          legend={w.lobby.level}
          value={chosen}
          choices={(groups[open]?.levels ?? []).map(({ id, title, trick }, place) => ({
            value: id,
            label: w.lobby.label(numberOf(id) || place + 1, onChange ? bestOn(id).stars : 0),
            hint: w.lobby.about(w.title(numberOf(id), title), trick),
          }))}
          onChange={onChange}
        />
      </div>
    </>
  );
}
