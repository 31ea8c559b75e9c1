import type { GameModule } from "../../shell/games";
import { Result } from "./after/Result";
import { ArenaPlay } from "./arena/ArenaPlay";
import { ArenaScene } from "./arena/ArenaScene";
import { balanceLine } from "./balance.en";
import { editor } from "./editor/Editor";
import { beats } from "./ending/beats";
import { GroundPlay } from "./ground/GroundPlay";
import { GroundScene } from "./ground/GroundScene";
import { Options } from "./lobby/Options";
import { PrintOptions } from "./lobby/PrintOptions";
import { music } from "./music";
import { Rules } from "./Rules";
import { slides } from "./slides";
import { sounds } from "./sounds";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import { tension } from "./tension";
import { ArenaStage } from "./tv/ArenaStage";
import { GroundStage } from "./tv/GroundStage";
import { StageResult } from "./tv/StageResult";
import type { Types } from "./types";
import { w } from "./words.en";
import "./styles/parts.css";
import "./styles/arena.css";
import "./styles/scenes.css";
import "./styles/tv.css";
import "./styles/ending.css";

export const game: GameModule<Types> = {
  Play: ({ view, ...rest }) =>
    view.place === "arena" ? <ArenaPlay view={view} {...rest} /> : <GroundPlay view={view} {...rest} />,
  Scene: ({ view, ...rest }) =>
    view.place === "arena" ? <ArenaScene view={view} {...rest} /> : <GroundScene view={view} {...rest} />,
  Stage: ({ view, ...rest }) =>
    view.place === "arena" ? <ArenaStage view={view} {...rest} /> : <GroundStage view={view} {...rest} />,
  Result,
  StageResult,
  opening: (options) => ({ title: w.title(options), goal: w.aim(options), sound: sounds.title }),
  beats,
  tension,
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  resultLine,
  PrintOptions,
  editor,
  realTime: true,
  dealIsTheSecret: true,
  nextPresets: {
    lesson: { preset: "lesson-as-assassin", label: teach.asAssassin },
    "lesson-as-assassin": { preset: "lesson-as-officer", label: teach.asOfficer },
    "lesson-as-officer": { preset: "easy", label: teach.forReal },
  },
  moreLessons: [
    { preset: "lesson-as-assassin", label: teach.guidedAssassin },
    { preset: "lesson-as-officer", label: teach.guidedOfficer },
  ],
};
