import type { GameModule } from "../../shell/games";
import { Chapters } from "../../shell/learn/Chapters";
import { w as progress } from "../../shell/progress/words.en";
import { balanceLine } from "./balance.en";
import { GardenMap } from "./campaign/GardenMap";
import { numberOf } from "./campaign/levels";
import { dailyResult, markingHints, nextOptions } from "./campaign/module";
import { PrintOptions } from "./campaign/PrintOptions";
import { partnered, withPartner } from "./campaign/partner";
import { keepProgress } from "./campaign/progress";
import { w as campaign } from "./campaign/words.en";
import { editor } from "./editor/Editor";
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
import "./styles/terrain.css";
import "./styles/marks.css";
import "./styles/screens.css";
import "./styles/stage.css";
import "./campaign/campaign.css";

export const game: GameModule<Types> = {
  Play: partnered(markingHints(Play)),
  Scene: partnered(Scene),
  Stage: partnered(Stage),
  Result: partnered(Result),
  StageResult: partnered(StageResult),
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
  beats: (ended) => beats(withPartner(ended)),
  tension,
  opening({ level, max_rounds }, { levels }, { preset, date }) {
    const found = levels.find(({ id }) => id === level);
    const title = date ? progress.daily.name(date) : found && campaign.title(numberOf(level), found.title);
    return { title, goal: w.goal(max_rounds), sound: sounds.title, titleOnly: !!title || preset === "lesson" };
  },
  nothingSecret: true,
  dealOf: (view) => view.deal,
  nextOptions,
  keepProgress,
  dailyResult,
  Solo: GardenMap,
};
