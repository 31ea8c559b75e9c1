import type { GameModule } from "../../shell/games";
import { balanceLine } from "./balance.en";
import { beats } from "./ending/beats";
import { music } from "./music";
import { Options } from "./Options";
import { Play } from "./Play";
import { tension } from "./progress";
import { Result } from "./Result";
import { Review } from "./Review";
import { Rules } from "./Rules";
import { Scene } from "./Scene";
import { LastMove } from "./Status";
import { words } from "./show.en";
import { slides } from "./slides";
import { sounds } from "./sounds";
import { Stage } from "./stage/Stage";
import { StageResult } from "./stage/StageResult";
import { progressLine, resultLine } from "./tables.en";
import type { Types } from "./types.gen";
import "./styles/pieces.css";
import "./styles/play.css";
import "./styles/learn.css";
import "./styles/after.css";
import "./styles/stage.css";
import "./styles/flight.css";
import "./styles/ending.css";
import "./styles/small.css";
import "./styles/large.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  Stage,
  StageResult,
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
  opening: ({ mode = "standard" }) => ({ goal: words.goals[mode], sound: sounds.title }),
  beats,
  tension,
};
