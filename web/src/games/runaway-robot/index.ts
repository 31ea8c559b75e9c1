import type { GameModule } from "../../shell/games";
import { balanceLine } from "./balance.en";
import { beats } from "./ending/beats";
import { music } from "./music";
import { Options } from "./Options";
import { Play } from "./Play";
import { tension } from "./progress";
import { either } from "./puzzle/either";
import { dailyResult } from "./puzzle/ending";
import { PuzzlePlay } from "./puzzle/Play";
import { PuzzleScene } from "./puzzle/Scene";
import { PuzzleStage, PuzzleStageResult } from "./puzzle/Stage";
import { pw } from "./puzzle/words.en";
import { Result } from "./Result";
import { Review } from "./Review";
import { Rules } from "./Rules";
import { Scene } from "./Scene";
import { LastMove } from "./Status";
import { words } from "./show.en";
import { slides } from "./slides";
import { keepProgress, nextPreset } from "./solo/record";
import { Solo } from "./solo/Solo";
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
import "./styles/puzzle.css";
import "./styles/chain.css";
import "./styles/solo.css";
import "./styles/small.css";
import "./styles/large.css";

export const game: GameModule<Types> = {
  Play: either(Play, PuzzlePlay),
  Scene: either(Scene, PuzzleScene),
  Stage: either(Stage, PuzzleStage),
  StageResult: either(StageResult, PuzzleStageResult),
  LastMove,
  Result,
  Review: either(Review, () => null),
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  howFar: ({ stage }) => (stage === "guessing" ? 1 : undefined),
  resultLine,
  opening: ({ mode = "standard", puzzle }, _, { date }) => ({
    ...(puzzle ? { title: pw.title(puzzle, date), goal: pw.goal, titleOnly: true } : { goal: words.goals[mode] }),
    sound: sounds.title,
  }),
  beats,
  tension,
  Solo,
  keepProgress,
  nextPreset,
  dailyResult,
  isPuzzle: ({ puzzle }) => !!puzzle,
};
