/** Each reaction has a small sound, and so has a robot that lands in the TV's lobby. */
import { type Effect, run } from "../sound/effect";

export const sounds = {
  clap: { kind: "tick", tones: run([2200, 1800, 2400, 2000], 0.1, { wave: "noise", seconds: 0.07 }) },
  laugh: { kind: "tick", tones: run([660, 620, 560, 500], 0.1, { wave: "triangle", seconds: 0.09, wobble: 30 }) },
  love: { kind: "tick", tones: run([784, 1175], 0.11, { wave: "bell", seconds: 0.35 }) },
  gasp: { kind: "tick", tones: [{ wave: "sine", pitch: 380, to: 1100, seconds: 0.28, swell: 0.15 }] },
  think: {
    kind: "tick",
    tones: [
      { wave: "triangle", pitch: 294, to: 262, seconds: 0.2, swell: 0.05 },
      { wave: "triangle", pitch: 262, to: 370, at: 0.16, seconds: 0.28, swell: 0.08 },
    ],
  },
  sad: { kind: "tick", tones: [{ wave: "saw", pitch: 370, to: 220, seconds: 0.5, swell: 0.06, wobble: 7 }] },
  landing: {
    kind: "move",
    tones: [
      { wave: "sine", pitch: 1300, to: 500, seconds: 0.36, swell: 0.2, level: 0.4 },
      { wave: "pluck", pitch: 160, to: 330, at: 0.36, seconds: 0.22 },
      ...run([659, 988], 0.09, { wave: "bell", at: 0.55, seconds: 0.3, level: 0.6 }),
    ],
  },
} satisfies Record<string, Effect>;
