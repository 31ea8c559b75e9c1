import type { GameModule } from "../../shell/games";
import { Chapters } from "../../shell/learn/Chapters";
import { balanceLine } from "./balance.en";
import { editor, PrintOptions } from "./editor/Editor";
import { beats } from "./ending/beats";
import { StageResult } from "./ending/StageResult";
import { music } from "./music";
import { Options } from "./Options";
import { Play } from "./play/Play";
import { Result } from "./Result";
import { Scene } from "./Scene";
import { Stage } from "./Stage";
import { slides } from "./slides";
import { sounds } from "./sounds";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import { tension } from "./tension";
import type { Types } from "./types";
import { w } from "./words.en";
import "./styles/board.css";
import "./styles/screens.css";
import "./styles/stage.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  Stage,
  Result,
  StageResult,
  Options,
  music,
  Rules: () => (
    <>
      <Chapters of={teach.rules} />
      <p class="hint">{teach.credit}</p>
    </>
  ),
  slides,
  balanceLine,
  progressLine,
  resultLine,
  PrintOptions,
  editor,
  beats,
  tension,
  opening({ level, max_rounds }, { levels }) {
    const place = levels.findIndex(({ id }) => id === level);
    const title = levels[place] && w.levelTitle(place + 1, levels[place].title);
    return { title, goal: w.goal(max_rounds), sound: sounds.title };
  },
  nothingSecret: true,
  dealOf: (view) => view.deal,
  nextOptions({ view, reference: { levels }, outcome, preset }) {
    const place = levels.findIndex(({ id }) => id === view.options.level);
    if (preset !== "lesson" && (place < 0 || !outcome.winners.length)) return undefined;
    const level = levels[place + 1]?.id ?? null;
    return { options: { level }, label: level ? w.result.toLevel(place + 2) : w.result.toShuffled };
  },
};
