import type { GameModule } from "../../shell/games";
import { balanceLine } from "./balance.en";
import { music } from "./music";
import { Options } from "./Options";
import { Play } from "./Play";
import { Result } from "./Result";
import { Review } from "./Review";
import { Rules } from "./Rules";
import { Scene } from "./Scene";
import { LastMove } from "./Status";
import { slides } from "./slides";
import { progressLine, resultLine } from "./tables.en";
import type { Types } from "./types.gen";
import "./styles/pieces.css";
import "./styles/play.css";
import "./styles/learn.css";
import "./styles/after.css";
import "./styles/small.css";
import "./styles/large.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  LastMove,
  Result,
  Review,
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  resultLine,
};
