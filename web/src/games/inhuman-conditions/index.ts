import type { GameModule } from "../../shell/games";
import { Result } from "./after/Result";
import { balanceLine } from "./balance.en";
import { music } from "./music";
import { Options, PrintOptions } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { Scene } from "./Scene";
import { slides } from "./slides";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import type { Types } from "./types.gen";
import "./font";
import "./styles/ministry.css";
import "./styles/cards.css";
import "./styles/pads.css";
import "./styles/play.css";
import "./styles/scenes.css";
import "./styles/after.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  Result,
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  resultLine,
  PrintOptions,
  realTime: true,
  dealIsTheSecret: true,
  nextPresets: {
    lesson: { preset: "lesson-as-suspect", label: teach.otherChair },
    "lesson-as-suspect": { preset: "easy", label: teach.forReal },
  },
};
