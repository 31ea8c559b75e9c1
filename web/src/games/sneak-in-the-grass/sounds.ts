import { type Effect, run, type Tone } from "../../shell/sound/effect";
import type { Event } from "./types";

/** A die's result is heard when it is seen, as the die comes to rest. */
const LANDS = 0.45;
const rattle: Tone[] = [0, 0.09, 0.2, 0.33].map((at, bounce) => ({
  wave: "pluck",
  pitch: 1100 - 90 * bounce,
  at,
  seconds: 0.05,
  level: 0.6,
}));
const engine = (pitch: number, to: number, seconds: number, at = 0): Tone => ({
  wave: "saw",
  pitch,
  to,
  at,
  seconds,
  swell: seconds / 4,
  wobble: 28,
});

export const sounds = {
  title: {
    kind: "fanfare",
    tones: [...run([294, 349, 440, 415, 440], 0.19, { wave: "pluck", seconds: 0.3 }), engine(110, 220, 0.7, 0.95)],
  },
  step: { kind: "tick", tones: run([330, 392], 0.1, { wave: "pluck", seconds: 0.08 }) },
  turn: { kind: "tick", tones: [{ wave: "triangle", pitch: 420, to: 560, seconds: 0.1, swell: 0.03 }] },
  rustle: { kind: "move", tones: run([3200, 2400, 3600], 0.07, { wave: "noise", seconds: 0.13, swell: 0.04 }) },
  climbUp: { kind: "move", tones: run([294, 370, 494], 0.07, { wave: "pluck", seconds: 0.12 }) },
  climbDown: { kind: "move", tones: run([494, 370, 247], 0.07, { wave: "pluck", seconds: 0.12 }) },
  hide: { kind: "move", tones: [{ wave: "sine", pitch: 700, to: 220, seconds: 0.3, swell: 0.04 }] },
  wait: { kind: "tick", tones: run([520, 520], 0.16, { wave: "sine", seconds: 0.07 }) },
  takeBack: { kind: "move", tones: run([300, 300], 0.11, { wave: "triangle", to: 900, seconds: 0.1, swell: 0.07 }) },
  mowers: { kind: "tick", tones: [engine(130, 160, 0.28)] },
  unseen: {
    kind: "move",
    tones: [...rattle, ...run([784, 587], 0.13, { wave: "sine", at: LANDS, seconds: 0.3, swell: 0.03 })],
  },
  spotted: {
    kind: "news",
    tones: [...rattle, ...run([880, 622, 880, 622], 0.13, { wave: "square", at: LANDS, seconds: 0.16 })],
  },
  inPlainSight: { kind: "news", tones: run([932, 659, 932, 659], 0.13, { wave: "square", seconds: 0.16 }) },
  gaveUp: { kind: "move", tones: [engine(220, 100, 0.45)] },
  wrecked: {
    kind: "news",
    tones: [
      ...rattle,
      { wave: "noise", pitch: 2500, to: 200, at: LANDS, seconds: 0.6 },
      ...run([523, 392, 1047], 0.12, { wave: "bell", at: LANDS + 0.1, seconds: 0.4, level: 0.6 }),
    ],
  },
  attackFailed: {
    kind: "news",
    tones: [...rattle, { wave: "bell", pitch: 233, to: 208, at: LANDS, seconds: 0.55, wobble: 9 }],
  },
  mownDown: {
    kind: "news",
    tones: [
      engine(160, 420, 0.4),
      { wave: "noise", pitch: 3000, to: 500, at: 0.2, seconds: 0.35 },
      { wave: "triangle", pitch: 660, to: 130, at: 0.3, seconds: 0.55 },
    ],
  },
  warhead: { kind: "news", tones: run([659, 784, 988, 1319], 0.07, { wave: "bell", seconds: 0.4 }) },
  calls: { kind: "move", tones: run([440, 554, 659], 0.14, { wave: "pluck", seconds: 0.25 }) },
  heartbeat: {
    kind: "news",
    tones: [0, 0.17, 0.62, 0.79, 1.2, 1.37].map((at) => ({ wave: "triangle", pitch: 190, to: 90, at, seconds: 0.17 })),
  },
  won: {
    kind: "fanfare",
    tones: [
      ...run([392, 494, 587, 784], 0.11, { wave: "square", seconds: 0.25, level: 0.7 }),
      ...run([587, 784, 988], 0, { wave: "bell", at: 0.5, seconds: 1.1, level: 0.6 }),
    ],
  },
  lost: {
    kind: "fanfare",
    tones: [...run([349, 330, 311], 0.28, { wave: "saw", seconds: 0.35, swell: 0.04 }), engine(294, 140, 1, 0.84)],
  },
  calledIt: { kind: "news", tones: run([988, 1319], 0.09, { wave: "square", seconds: 0.3 }) },
} satisfies Record<string, Effect>;

export function soundOf(event: Event, board: string[]): Effect {
  switch (event.type) {
    case "player_moved": {
      const inGrass = board[event.at[1]]?.[event.at[0]] === '"';
      const { turn, climbUp, climbDown, hide, wait } = sounds;
      const step = inGrass ? sounds.rustle : sounds.step;
      return { step, left: turn, right: turn, climb_up: climbUp, climb_down: climbDown, hide, wait }[event.how];
    }
    case "robot_moved":
      return sounds.mowers;
    case "looked":
      return event.die === null ? sounds.inPlainSight : event.seen ? sounds.spotted : sounds.unseen;
    case "attacked":
      return event.pattern === null ? sounds.wrecked : sounds.attackFailed;
    case "gave_up":
      return sounds.gaveUp;
    case "died":
      return sounds.mownDown;
    case "took_warhead":
      return sounds.warhead;
    case "took_back":
      return sounds.takeBack;
  }
}
