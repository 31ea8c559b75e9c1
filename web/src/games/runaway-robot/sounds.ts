/** Wind-up toys: springs, ratchets and little bells. */
import { type Effect, run, type Tone } from "../../shell/sound/effect";

const ratchet = (clicks: number, at: number) =>
  run(Array(clicks).fill(2600), 0.07, { wave: "noise", seconds: 0.03, level: 0.5, at });
const chirp = (at: number) => run([784, 1175], 0.09, { wave: "bell", seconds: 0.35, at });
const flick = (at: number): Tone => ({ wave: "noise", pitch: 1200, to: 4000, seconds: 0.1, swell: 0.06, at });
const whistle: Tone = { wave: "sine", pitch: 330, to: 880, seconds: 0.45, swell: 0.2, level: 0.5 };

export const sounds = {
  /** An alarm, and feet that run off. */
  title: {
    kind: "fanfare",
    tones: [
      ...run([880, 659, 880, 659], 0.18, { wave: "square", seconds: 0.2, level: 0.6 }),
      ...run([392, 494, 440, 554, 494, 622, 784], 0.08, { wave: "pluck", seconds: 0.2, at: 0.8 }),
    ],
  },
  /** It keeps time with the Helper's flight and turn on the TV. */
  helperFlies: { kind: "move", tones: [whistle, ...ratchet(7, 0.55), ...chirp(1.1)] },
  helperAnswers: { kind: "move", tones: [...ratchet(2, 0), ...chirp(0.15)] },
  flip: {
    kind: "move",
    tones: [flick(0), { wave: "triangle", pitch: 220, to: 520, seconds: 0.4, wobble: 18, at: 0.1 }],
  },
  declared: {
    kind: "news",
    tones: [
      ...run([392, 392], 0.12, { wave: "square", seconds: 0.12, level: 0.6 }),
      flick(0.5),
      ...run([659, 831, 988, 1319], 0.07, { wave: "bell", seconds: 0.4, at: 0.7 }),
    ],
  },
  pencil: { kind: "tick", tones: [{ wave: "pluck", pitch: 660, to: 880, seconds: 0.12 }] },
  crossOut: { kind: "tick", tones: run([3200, 2400], 0.08, { wave: "noise", seconds: 0.06 }) },
  rubOut: { kind: "tick", tones: [{ wave: "noise", pitch: 1500, to: 600, seconds: 0.14, swell: 0.04 }] },
  /** A bulb comes on. */
  hint: {
    kind: "move",
    tones: [...ratchet(1, 0), ...run([988, 1319, 1568], 0.06, { wave: "bell", seconds: 0.5, at: 0.08 })],
  },
  timeToGuess: { kind: "news", tones: run([523, 659, 523, 784], 0.2, { wave: "bell", seconds: 0.6 }) },
  lockIn: {
    kind: "move",
    tones: [...ratchet(2, 0), { wave: "pluck", pitch: 260, to: 170, seconds: 0.2, at: 0.1 }],
  },
  allIn: { kind: "news", tones: run([196, 196, 294], 0.16, { wave: "saw", seconds: 0.35 }) },
  showGuess: { kind: "move", tones: [flick(0), { wave: "pluck", pitch: 587, seconds: 0.35, at: 0.2 }] },
  watchers: { kind: "move", tones: run([494, 622, 554, 740, 659], 0.07, { wave: "pluck", seconds: 0.2 }) },
  unmasked: {
    kind: "news",
    tones: [
      { wave: "noise", pitch: 5000, seconds: 0.9, level: 0.5, at: 0.2 },
      ...run([294, 440, 587], 0, { wave: "saw", seconds: 0.8, at: 0.2 }),
    ],
  },
  someRight: { kind: "news", tones: run([1047, 1319], 0.14, { wave: "bell", seconds: 0.5 }) },
  wrong: { kind: "news", tones: run([156, 147], 0.25, { wave: "square", seconds: 0.35 }) },
  /** A cage comes down. */
  caught: {
    kind: "fanfare",
    tones: [
      { wave: "sine", pitch: 1400, to: 400, seconds: 0.3, swell: 0.1, level: 0.4 },
      ...run([147, 208], 0, { wave: "bell", seconds: 0.5, at: 0.3 }),
      ...run([523, 659, 784, 659, 784], 0.12, { wave: "square", seconds: 0.22, level: 0.6, at: 0.6 }),
      ...run([659, 784, 1047], 0, { wave: "triangle", seconds: 0.9, level: 0.6, at: 1.2 }),
    ],
  },
  /** The Runaway jeers, and scampers off. */
  escaped: {
    kind: "fanfare",
    tones: [
      ...run([784, 659, 880, 784, 659], 0.16, { wave: "square", seconds: 0.2, level: 0.7 }),
      ...run([330, 392, 349, 440, 392, 494, 440, 587], 0.06, { wave: "pluck", seconds: 0.12, at: 0.9 }),
      { wave: "sine", pitch: 600, to: 1800, seconds: 0.5, swell: 0.1, level: 0.6, at: 1.35 },
    ],
  },
} satisfies Record<string, Effect>;
