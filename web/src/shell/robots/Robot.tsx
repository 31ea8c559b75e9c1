/** Players' robots. They need no style sheet and no id, so they can go inside any SVG, or be drawn to a picture. */
import { Arms, Body } from "./body";
import { BotFace, FACES } from "./faces";
import { Tear } from "./features";
import { HATS, WindUpKey } from "./hats";
import { HEADS } from "./heads";
import { BOT_PAINT, OUTLINED, PAINTS, type Paint } from "./paint";
import { lookOf, type Mood, robotOf, type Someone } from "./parts";

export type { Mood, Someone };

export interface RobotProps {
  of: Someone;
  mood?: Mood | undefined;
}

const HEAD_TILTS: Partial<Record<Mood, string>> = {
  sad: "translate(0 3)",
  thinking: "rotate(-4 50 80)",
  asleep: "translate(0 4) rotate(6 50 70)",
};

export function paintOf(someone: Someone): Paint {
  return someone.bot ? BOT_PAINT : PAINTS[lookOf(robotOf(someone)).colour];
}

/** Draws a robot's head and hat within a square from 0 to 100, as part of a larger SVG. */
export function RobotHead({ of, mood = "calm" }: RobotProps) {
  const { colour, head, face, hat } = lookOf(robotOf(of));
  const paint = paintOf(of);
  return (
    <g data-mood={mood} {...OUTLINED}>
      {HEADS[of.bot && head === "cat" ? "box" : head](paint)}
      {of.bot ? <WindUpKey /> : HATS[hat](paint)}
      {of.bot ? <BotFace mood={mood} lights={PAINTS[colour].main} /> : FACES[face]({ mood, paint })}
      {mood === "sad" && <Tear />}
    </g>
  );
}

/** Draws a whole robot within 100 across and 150 down, as part of a larger SVG. */
export function RobotFigure({ of, mood = "calm" }: RobotProps) {
  const paint = paintOf(of);
  return (
    <g {...OUTLINED}>
      <Body paint={paint} head={lookOf(robotOf(of)).head} />
      <g transform={HEAD_TILTS[mood]}>
        <RobotHead of={of} mood={mood} />
      </g>
      <Arms paint={paint} mood={mood} />
    </g>
  );
}

/** Shows a whole robot, 1em wide and 1.5em tall. */
export function Robot(props: RobotProps) {
  return (
    <svg class="robot" viewBox="0 0 100 150" width="1em" height="1.5em" overflow="visible" aria-hidden="true">
      <RobotFigure {...props} />
    </svg>
  );
}
