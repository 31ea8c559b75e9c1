/** The Ministry's sounds: paper, typewriters, rubber stamps and bad wiring. */
import { type Effect, run, type Tone } from "../../shell/sound/effect";

/** The seconds that a stamp takes to come down. Its picture keeps the same time. */
export const STAMP_FALLS = 0.4;

const thud = (at: number, pitch = 190): Tone[] => [
  { wave: "triangle", pitch, to: pitch / 3, at, seconds: 0.3 },
  { wave: "noise", pitch: 1100, to: 300, at, seconds: 0.14, level: 0.8 },
];
const rustle = (at: number, pitch: number): Tone => ({
  wave: "noise",
  pitch,
  to: pitch * 2.5,
  at,
  seconds: 0.16,
  swell: 0.08,
});
const keys = (count: number): Tone[] =>
  run([2600, 1900, 3000, 2200, 2800, 1700].slice(0, count), 0.065, { wave: "noise", seconds: 0.05 });
const voices = (pitches: number[], slide: number, seconds: number): Tone[] =>
  pitches.map((pitch, index) => ({
    wave: "saw",
    pitch,
    to: pitch * slide,
    at: index * 0.03,
    seconds,
    swell: 0.15,
    hold: 0.3,
    wobble: 5 + index,
    level: 0.4,
  }));

export const sounds = {
  title: {
    kind: "fanfare",
    tones: [...keys(6), ...thud(0.5), ...run([220, 262, 311, 415], 0.14, { wave: "bell", at: 0.5, seconds: 1.1 })],
  },

  card: { kind: "move", tones: [rustle(0, 1100)] },
  folder: { kind: "move", tones: [rustle(0, 500), rustle(0.12, 800), ...thud(0.26, 260)] },
  dealt: { kind: "move", tones: [rustle(0, 900), { wave: "bell", pitch: 311, at: 0.14, seconds: 0.6 }] },
  ticked: { kind: "move", tones: run([660, 990], 0.07, { wave: "pluck", seconds: 0.18 }) },
  right: { kind: "move", tones: run([784, 1175], 0.1, { wave: "bell", seconds: 0.45 }) },
  wrong: { kind: "move", tones: run([156, 147], 0.16, { wave: "square", seconds: 0.22 }) },
  camera: {
    kind: "move",
    tones: [...keys(2), { wave: "sine", pitch: 1200, to: 3200, at: 0.12, seconds: 0.4, swell: 0.2, level: 0.3 }],
  },
  signed: { kind: "move", tones: run([2400, 3400, 2000, 3000], 0.09, { wave: "noise", seconds: 0.13, swell: 0.06 }) },
  typed: { kind: "tick", tones: [...keys(4), { wave: "bell", pitch: 2093, at: 0.28, seconds: 0.3, level: 0.4 }] },
  ballot: { kind: "tick", tones: [rustle(0, 1500), { wave: "pluck", pitch: 330, at: 0.14, seconds: 0.12 }] },

  lampOn: {
    kind: "news",
    tones: [...thud(0, 240), { wave: "saw", pitch: 100, at: 0.05, seconds: 0.9, swell: 0.2, level: 0.4 }],
  },
  skipped: { kind: "tick", tones: run([900, 1000, 1120, 1260, 1410], 0.04, { wave: "pluck", seconds: 0.06 }) },
  lastMinute: { kind: "move", tones: run([440, 440], 0.3, { wave: "bell", seconds: 0.6 }) },
  second: { kind: "tick", tones: [{ wave: "pluck", pitch: 1050, seconds: 0.08 }] },
  timeUp: { kind: "news", tones: run(Array(12).fill(1320), 0.055, { wave: "bell", seconds: 0.22 }) },
  question: { kind: "news", tones: run([294, 349, 494], 0.15, { wave: "triangle", seconds: 0.5 }) },
  decide: { kind: "news", tones: run([147, 156, 220], 0.02, { wave: "bell", seconds: 1.4 }) },
  strike: { kind: "news", tones: run([185, 196], 0, { wave: "square", seconds: 0.55 }) },
  malfunction: {
    kind: "news",
    tones: [
      ...run([880, 311, 1245, 233, 988, 415], 0.07, { wave: "square", seconds: 0.09 }),
      { wave: "saw", pitch: 700, to: 60, at: 0.42, seconds: 0.8, wobble: 22 },
    ],
  },
  sealed: { kind: "move", tones: run([392, 392], 0.25, { wave: "sine", seconds: 0.45, swell: 0.04 }) },

  gavel: { kind: "move", tones: run([420, 420], 0.17, { wave: "pluck", to: 260, seconds: 0.12 }) },
  cheer: {
    kind: "news",
    tones: [
      ...voices([392, 466, 554, 659], 1.35, 0.8),
      ...run([2400, 3100, 2000, 2800, 3300, 2200, 2900, 2500], 0.085, { wave: "noise", seconds: 0.07 }),
    ],
  },
  boo: { kind: "news", tones: voices([131, 147, 165, 175], 0.78, 1) },
  accused: { kind: "news", tones: run([294, 277, 208], 0.2, { wave: "saw", seconds: 0.5 }) },
  footsteps: { kind: "move", tones: run([210, 170, 210, 170, 210, 170], 0.15, { wave: "pluck", seconds: 0.1 }) },

  verdicts: { kind: "move", tones: run([392, 440, 494, 523, 587], 0.13, { wave: "pluck", seconds: 0.2 }) },
  stamp: {
    kind: "fanfare",
    tones: [{ ...rustle(0, 300), seconds: STAMP_FALLS, swell: 0.35, level: 0.25 }, ...thud(STAMP_FALLS)],
  },
  heartbeat: {
    kind: "news",
    tones: [0, 0.6, 1.1, 1.5].flatMap((at) => run([150, 125], 0.15, { wave: "triangle", to: 70, at, seconds: 0.18 })),
  },
  cardsTurn: { kind: "move", tones: [0, 0.3, 0.6, 0.9, 1.2, 1.5].map((at) => rustle(at, 900 + at * 500)) },
  human: { kind: "fanfare", tones: run([349, 440, 523, 698], 0.07, { wave: "triangle", seconds: 1, swell: 0.05 }) },
  robot: {
    kind: "fanfare",
    tones: [
      ...run([1245, 932, 1480], 0.06, { wave: "square", seconds: 0.07, level: 0.6 }),
      ...run([147, 208, 311], 0, { wave: "saw", at: 0.2, seconds: 1.1, wobble: 9 }),
    ],
  },
  warmHand: { kind: "news", tones: run([440, 554, 440, 554], 0.2, { wave: "sine", seconds: 0.35 }) },
  coldClaw: {
    kind: "news",
    tones: [0, 0.3, 0.6].map((at) => ({ wave: "saw", pitch: 260, to: 780, at, seconds: 0.3, swell: 0.2, wobble: 30 })),
  },
  lampOff: { kind: "news", tones: [...keys(1), { wave: "saw", pitch: 220, to: 45, seconds: 1.4 }] },
  killed: {
    kind: "fanfare",
    tones: [
      ...run([4000, 3400, 4600], 0.11, { wave: "noise", to: 700, seconds: 0.2 }),
      ...run([622, 659], 0, { wave: "saw", seconds: 0.7, level: 0.5 }),
      ...thud(0.65, 150),
    ],
  },
  slip: { kind: "move", tones: [{ wave: "triangle", pitch: 880, to: 330, seconds: 0.35, wobble: 14 }] },
  door: { kind: "news", tones: [{ wave: "saw", pitch: 180, to: 340, seconds: 0.7, swell: 0.3, wobble: 26 }] },
  coin: { kind: "news", tones: run([1976, 2637, 1976, 2637, 1976, 2637], 0.13, { wave: "bell", seconds: 0.35 }) },
  won: {
    kind: "fanfare",
    tones: [
      ...run([294, 294, 392], 0.14, { wave: "saw", seconds: 0.18 }),
      ...run([392, 494, 587], 0, { wave: "saw", at: 0.45, seconds: 1, level: 0.6 }),
    ],
  },
  promoted: { kind: "fanfare", tones: run([392, 523, 659, 784, 1047], 0.12, { wave: "bell", seconds: 0.7 }) },
  nobodyWon: { kind: "fanfare", tones: run([233, 220, 208, 196], 0.3, { wave: "saw", seconds: 0.5, wobble: 6 }) },
  rest: { kind: "tick", tones: run([330, 392], 0.4, { wave: "sine", seconds: 1.2, swell: 0.3 }) },
} satisfies Record<string, Effect>;
