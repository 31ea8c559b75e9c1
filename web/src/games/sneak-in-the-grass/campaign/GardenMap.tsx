import { useState } from "preact/hooks";
import { playAlone } from "../../../shell/home/playNow";
import { recall } from "../../../shell/preferences";
import { ownRobot } from "../../../shell/robots/ownRobot";
import { Robot } from "../../../shell/robots/Robot";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import type { Types } from "../types";
import { CAMPAIGN, CHAPTERS, numberOf } from "./levels";
import { bestOn, GAME, MOST_STARS, nextAmong, nextStep, starsOn } from "./progress";
import { ShuffledBoard } from "./ShuffledBoard";
import { Sketch } from "./Sketch";
import { Goals, Star, Stars } from "./Stars";
import { SCENERY } from "./scenery";
import { w } from "./words.en";

type Level = Types["reference"]["levels"][number];

const [WIDTH, HEIGHT] = [360, 420];
/** The path comes in at the top left, crosses three times, and leaves at the right. Every other chapter mirrors it. */
const PATH = "M42-2V86q0 40 40 40h196q46 0 46 60t-46 60H82q-46 0-46 60t46 60h196q40 0 40 40v16";
const ROWS = [126, 246, 366];
const STONES_A_ROW: Record<number, number[][]> = {
  8: [
    [84, 180, 276],
    [236, 124],
    [84, 180, 276],
  ],
  10: [
    [84, 180, 276],
    [294, 218, 142, 66],
    [84, 180, 276],
  ],
};

/** Shows the campaign as a path through a garden, with a stepping stone for each level. */
export function GardenMap({ reference: { levels } }: { reference: Types["reference"] }) {
  const [opened, setOpened] = useState<Level | null>(null);
  const { label, status, start } = nextStep();
  return (
    <section class="sg-map" aria-label={w.map}>
      <header>
        <Button kind="primary" icon="play" onClick={() => playAlone(GAME, start)}>
          {label}
        </Button>
        <p>
          <Star won /> {status}
        </p>
        <ShuffledBoard />
      </header>
      <div class="sg-garden">
        {CHAPTERS.map((ids, place) => (
          <Chapter key={place} place={place} levels={levels.filter(({ id }) => ids.includes(id))} onOpen={setOpened} />
        ))}
      </div>
      {opened && <LevelSheet level={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}

function Chapter({ place, levels, onOpen }: { place: number; levels: Level[]; onOpen(level: Level): void }) {
  const mirrored = place % 2 === 1;
  const stones = (STONES_A_ROW[levels.length] ?? []).flatMap((xs, row) =>
    xs.map((x) => ({
      left: `${(100 * (mirrored ? WIDTH - x : x)) / WIDTH}%`,
      top: `${(100 * (ROWS[row] ?? 0)) / HEIGHT}%`,
    })),
  );
  const next = nextAmong(CAMPAIGN);
  return (
    <section class="sg-chapter">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {SCENERY[place]}
        <g fill="none" transform={mirrored ? `matrix(-1 0 0 1 ${WIDTH} 0)` : undefined}>
          <path d={PATH} stroke="#00000026" stroke-width="27" />
          <path d={PATH} stroke="#f0dfb0" stroke-width="21" />
          <path d={PATH} stroke="#d3bd85" stroke-width="3" stroke-dasharray="1 13" stroke-linecap="round" />
        </g>
      </svg>
      <header class={mirrored ? "mirrored" : ""}>
        <h2>{w.chapters[place]?.title}</h2>
        <p>
          {w.chapters[place]?.about} <Star won />{" "}
          {w.outOf(starsOn(levels.map(({ id }) => id)), levels.length * MOST_STARS)}
        </p>
      </header>
      <ol>
        {levels.map((level, stone) => {
          const score = bestOn(level.id);
          return (
            <li key={level.id} style={stones[stone]}>
              {level.id === next && <Robot of={{ name: recall("name") ?? "", robot: ownRobot() }} mood="happy" />}
              <button
                type="button"
                class={score.stars ? "won" : ""}
                aria-current={level.id === next ? "step" : undefined}
                aria-label={w.stone(numberOf(level.id), level.title, w.score(score.stars, score.hinted))}
                onClick={() => onOpen(level)}
              >
                {numberOf(level.id)}
              </button>
              {score.stars > 0 && <Stars {...score} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function LevelSheet({ level: { id, title, trick, deal }, onClose }: { level: Level; onClose(): void }) {
  const score = bestOn(id);
  const play = (
    <Button kind="primary" icon="play" onClick={() => playAlone(GAME, { options: { level: id } })}>
      {w.play}
    </Button>
  );
  return (
    <Sheet title={w.title(numberOf(id), title)} onClose={onClose} footer={play}>
      <Sketch deal={deal} />
      <p>{trick}</p>
      {deal.all_starts && <p class="hint">{w.twoRobots}</p>}
      {deal.sure_attacks && <p class="hint">{w.sureAttacks}</p>}
      <Goals deal={deal} won={score.stars === MOST_STARS ? [true, true, true] : undefined} />
      {score.stars > 0 && <p class="hint">{w.best(w.score(score.stars, score.hinted))}</p>}
    </Sheet>
  );
}
