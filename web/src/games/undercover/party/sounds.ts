import { type Effect, run, type Tone } from "../../../shell/sound/effect";

const hop: Tone[] = [
  { wave: "sine", pitch: 170, to: 70, seconds: 0.2 },
  ...run([392, 494, 587], 0.2, { wave: "pluck", at: 0.04, seconds: 0.16, level: 0.55 }),
];

export const sounds = {
  // Two ticks count the seconds to the next beat, so that it can be met by ear.
  beat: { kind: "move", tones: [...hop, ...run([1100, 1470], 1, { wave: "pluck", at: 1, seconds: 0.06, level: 0.4 })] },
  lastBeat: { kind: "move", tones: hop },
  ball: { kind: "move", tones: [{ wave: "sine", pitch: 1700, to: 600, seconds: 0.42, swell: 0.1 }] },
  handshake: { kind: "tick", tones: run([620, 520, 620], 0.07, { wave: "triangle", at: 0.35, seconds: 0.06 }) },
  unmasked: {
    kind: "news",
    tones: [
      { wave: "triangle", pitch: 240, to: 110, seconds: 0.16 },
      { wave: "sine", pitch: 400, to: 1900, at: 0.08, seconds: 0.22, swell: 0.05 },
      ...run([784, 1047], 0.12, { wave: "square", at: 0.32, seconds: 0.35, level: 0.6 }),
    ],
  },
  masksOff: {
    kind: "news",
    tones: [
      ...hop,
      { wave: "noise", pitch: 800, to: 3500, at: 0.8, seconds: 0.2, swell: 0.1, level: 0.6 },
      ...run([587, 880], 0.1, { wave: "square", at: 0.95, seconds: 0.4 }),
    ],
  },
  repaired: { kind: "move", tones: run([330, 440, 554, 880], 0.07, { wave: "square", at: 0.6, seconds: 0.09 }) },
  back: { kind: "move", tones: run([247, 294, 349, 330], 0.13, { wave: "pluck", seconds: 0.22 }) },
  replay: {
    kind: "move",
    tones: [
      { wave: "saw", pitch: 1400, to: 300, seconds: 0.3, swell: 0.05, wobble: 24, level: 0.5 },
      ...run([392, 494, 587], 0.2, { wave: "pluck", at: 0.5, seconds: 0.16 }),
    ],
  },
  phew: {
    kind: "move",
    tones: [
      { wave: "sine", pitch: 900, to: 1800, seconds: 0.25, swell: 0.08 },
      { wave: "sine", pitch: 1800, to: 600, at: 0.3, seconds: 0.6, swell: 0.05 },
    ],
  },
} satisfies Record<string, Effect>;
