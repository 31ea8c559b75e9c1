import { type Effect, run, type Tone } from "../../shell/sound/effect";

const thud: Tone[] = [
  { wave: "noise", pitch: 1400, to: 300, seconds: 0.12 },
  { wave: "triangle", pitch: 240, to: 110, seconds: 0.18 },
];
const whistle = (at: number, seconds: number): Tone => ({
  wave: "sine",
  pitch: 2100,
  at,
  seconds,
  swell: 0.03,
  wobble: 32,
  level: 0.6,
});

export const sounds = {
  // It is short, since the countdown begins with the title.
  title: { kind: "fanfare", tones: run([330, 392, 466, 494], 0.12, { wave: "pluck", seconds: 0.35 }) },
  ready: { kind: "tick", tones: run([587, 784], 0.06, { wave: "sine", seconds: 0.1 }) },
  count: { kind: "move", tones: [{ wave: "square", pitch: 440, seconds: 0.2 }] },
  go: { kind: "news", tones: run([880, 1109], 0, { wave: "square", seconds: 0.6 }) },
  clock: { kind: "tick", tones: [{ wave: "pluck", pitch: 1250, seconds: 0.07 }] },
  handshake: { kind: "tick", tones: run([620, 520, 620], 0.07, { wave: "triangle", seconds: 0.06 }) },
  fakeThrow: { kind: "tick", tones: [{ wave: "noise", pitch: 600, to: 1500, seconds: 0.14, swell: 0.08 }] },
  throw: {
    kind: "move",
    tones: [
      { wave: "noise", pitch: 700, to: 3200, seconds: 0.25, swell: 0.1 },
      { wave: "sine", pitch: 1300, to: 600, at: 0.15, seconds: 0.75, swell: 0.2, level: 0.5 },
    ],
  },
  miss: {
    kind: "move",
    tones: [0, 0.2, 0.34, 0.43].map((at) => ({ wave: "sine", pitch: 360, to: 220, at, seconds: 0.1, level: 1 - at })),
  },
  sentBack: {
    kind: "news",
    tones: [...thud, { wave: "triangle", pitch: 900, to: 200, at: 0.15, seconds: 0.6, swell: 0.05, wobble: 8 }],
  },
  caught: { kind: "news", tones: [...thud, whistle(0.2, 0.15), whistle(0.4, 0.5)] },
  hitARobot: { kind: "news", tones: [...thud, ...run([311, 220], 0.22, { wave: "bell", at: 0.15, seconds: 0.45 })] },
  yes: { kind: "tick", tones: run([660, 990], 0.08, { wave: "square", seconds: 0.09 }) },
  no: { kind: "news", tones: [{ wave: "saw", pitch: 420, to: 90, seconds: 0.8, swell: 0.03, wobble: 12 }] },
  finish: { kind: "news", tones: run([659, 880, 1109, 1319], 0.06, { wave: "bell", seconds: 0.5 }) },
  corrected: { kind: "move", tones: run([740, 554, 740], 0.1, { wave: "triangle", seconds: 0.12 }) },
  stop: { kind: "news", tones: [whistle(0, 0.2), whistle(0.3, 0.2), whistle(0.6, 0.7)] },
  noBalls: { kind: "news", tones: run([370, 370, 370], 0.3, { wave: "saw", to: 560, seconds: 0.3, swell: 0.15 }) },
  bets: { kind: "move", tones: run([1175, 1397, 1175, 1568], 0.09, { wave: "pluck", seconds: 0.12 }) },
  suspense: { kind: "news", tones: run([165, 175, 165, 175, 185, 196, 208], 0.22, { wave: "saw", seconds: 0.26 }) },
  tremble: { kind: "move", tones: [{ wave: "triangle", pitch: 300, to: 520, seconds: 0.8, swell: 0.6, wobble: 14 }] },
  unmask: {
    kind: "news",
    tones: [
      { wave: "noise", pitch: 800, to: 3500, seconds: 0.18, swell: 0.1, level: 0.6 },
      ...run([587, 880], 0.1, { wave: "square", at: 0.15, seconds: 0.4 }),
    ],
  },
  rollCall: { kind: "move", tones: run([392, 440, 494, 523, 587, 659], 0.16, { wave: "pluck", seconds: 0.14 }) },
  topple: { kind: "news", tones: run([587, 494, 415, 349, 294, 247], 0.12, { wave: "bell", seconds: 0.25 }) },
  won: {
    kind: "fanfare",
    tones: [
      ...run([440, 554, 659, 554, 659], 0.12, { wave: "square", seconds: 0.18, level: 0.7 }),
      ...run([554, 659, 880], 0, { wave: "triangle", at: 0.62, seconds: 1, level: 0.6 }),
    ],
  },
  robotWon: {
    kind: "fanfare",
    tones: run([523, 262, 523, 262, 392, 370, 349], 0.14, { wave: "square", seconds: 0.2 }),
  },
  nobodyWon: { kind: "fanfare", tones: run([370, 349, 330], 0.3, { wave: "triangle", seconds: 0.6, wobble: 6 }) },
  betRight: { kind: "news", tones: run([1047, 1319, 1568], 0.08, { wave: "bell", seconds: 0.4 }) },
} satisfies Record<string, Effect>;
