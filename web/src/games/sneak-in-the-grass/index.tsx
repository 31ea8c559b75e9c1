import type { GameModule } from "../../shell/games";
import { Chapters } from "../../shell/learn/Chapters";
import { balanceLine } from "./balance.en";
import { editor, PrintOptions } from "./editor/Editor";
import { music } from "./music";
import { Options } from "./Options";
import { Play } from "./play/Play";
import { Result } from "./Result";
import { Scene } from "./Scene";
import { slides } from "./slides";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import type { Types } from "./types";
import { w } from "./words.en";
import "./styles/board.css";
import "./styles/screens.css";

export const game: GameModule<Types> = {
  Play,
  Scene,
  Result,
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
  nothingSecret: true,
  dealOf: (view) => view.deal,
  nextOptions({ view, reference: { levels }, outcome, preset }) {
    const place = levels.findIndex(({ id }) => id === view.options.level);
    if (preset !== "lesson" && (place < 0 || !outcome.winners.length)) return undefined;
    const level = levels[place + 1]?.id ?? null;
    return { options: { level }, label: level ? w.result.toLevel(place + 2) : w.result.toShuffled };
  },
};
