import type { GameModule } from "../../shell/games";
import { Result } from "./after/Result";
import { ArenaPlay } from "./arena/ArenaPlay";
import { ArenaScene } from "./arena/ArenaScene";
import { balanceLine } from "./balance.en";
import { editor } from "./editor/Editor";
import { GroundPlay } from "./ground/GroundPlay";
import { GroundScene } from "./ground/GroundScene";
import { Options } from "./lobby/Options";
import { PrintOptions } from "./lobby/PrintOptions";
import { music } from "./music";
import { Rules } from "./Rules";
import { slides } from "./slides";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import type { Types } from "./types";
import "./styles/parts.css";
import "./styles/arena.css";
import "./styles/scenes.css";

export const game: GameModule<Types> = {
  Play: ({ view, ...rest }) =>
    view.place === "arena" ? <ArenaPlay view={view} {...rest} /> : <GroundPlay view={view} {...rest} />,
  Scene: ({ view, ...rest }) =>
    view.place === "arena" ? <ArenaScene view={view} {...rest} /> : <GroundScene view={view} {...rest} />,
  Result,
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
