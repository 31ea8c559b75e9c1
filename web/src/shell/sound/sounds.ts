/** The sounds that all games share. */
import { type Effect, run } from "./effect";

export const sounds = {
  title: { kind: "fanfare", tones: run([392, 523, 659, 784], 0.12, { wave: "bell", seconds: 0.7 }) },
  turnOver: { kind: "move", tones: [{ wave: "noise", pitch: 900, to: 3000, seconds: 0.14, swell: 0.08 }] },
  drumRoll: { kind: "news", tones: run(Array(28).fill(700), 0.06, { wave: "noise", seconds: 0.1 }) },
  won: { kind: "fanfare", tones: run([523, 659, 784, 1047], 0.11, { wave: "triangle", seconds: 0.5 }) },
  lost: { kind: "fanfare", tones: run([392, 330, 262], 0.2, { wave: "triangle", seconds: 0.5 }) },
} satisfies Record<string, Effect>;
