import { type Effect, run } from "../sound/effect";

export const sounds = {
  /** It follows standings.css: the points pop up, they are added, and people change places. */
  standings: {
    kind: "news",
    tones: [
      ...run([659, 988], 0.08, { wave: "bell", at: 0.5, seconds: 0.4 }),
      ...run([392, 440, 494, 523, 587, 659, 740, 784], 0.09, { wave: "pluck", at: 1.2, seconds: 0.25, level: 0.8 }),
      { wave: "noise", pitch: 600, to: 2600, at: 2.2, seconds: 0.6, swell: 0.35, level: 0.5 },
      ...run([784, 1047], 0.1, { wave: "bell", at: 3, seconds: 0.6 }),
    ],
  },
  stepUp: { kind: "news", tones: run([392, 523, 659], 0.1, { wave: "square", seconds: 0.35 }) },
  winner: {
    kind: "fanfare",
    tones: [
      ...run([392, 392, 392, 523], 0.14, { wave: "saw", seconds: 0.22 }),
      ...run([659, 523, 659], 0.16, { wave: "saw", at: 0.8, seconds: 0.25 }),
      ...run([523, 659, 784, 1047], 0.01, { wave: "triangle", at: 1.3, seconds: 1.4, level: 0.6, wobble: 5 }),
    ],
  },
} satisfies Record<string, Effect>;
