import type { GameModule } from "../../shell/games";
import { Result } from "./after/Result";
import { balanceLine } from "./balance.en";
import { keepProgress, nextPreset } from "./career/record";
import { Solo } from "./career/Solo";
import { beats } from "./ending/beats";
import { howFar } from "./howFar";
import { music } from "./music";
import { Options, PrintOptions } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { Scene } from "./Scene";
import { openings } from "./show.en";
import { slides } from "./slides";
import { sounds } from "./sounds";
import { Stage } from "./stage/Stage";
import { StageResult } from "./stage/StageResult";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import { tension } from "./tension";
import type { Types } from "./types.gen";
import "./font";
import "./styles/ministry.css";
import "./styles/cards.css";
import "./styles/pads.css";
import "./styles/play.css";
import "./styles/talk.css";
import "./styles/scenes.css";
import "./styles/after.css";
import "./styles/career.css";
import "./styles/show.css";
import "./styles/stage.css";
import "./styles/sets/figures.css";
import "./styles/sets/interview.css";
import "./styles/sets/calibration-night.css";
import "./styles/sets/great-debate.css";
import "./styles/sets/two-roombas.css";
import "./styles/ending.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  Stage,
  StageResult,
  Result,
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  howFar,
  resultLine,
  PrintOptions,
  opening: ({ scenario = "interview", sealed_files }) => ({
    ...openings[sealed_files && scenario === "interview" ? "sealed" : scenario],
    sound: sounds.title,
  }),
  beats,
  tension,
  realTime: true,
  dealIsTheSecret: true,
  nextPresets: {
    lesson: { preset: "lesson-as-suspect", label: teach.otherChair },
  },
  nextPreset,
  keepProgress,
  Solo,
};
