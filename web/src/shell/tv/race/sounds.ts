/** The sounds of the race between tables. They are in F, as the shared ones are. */
import { type Effect, run } from "../../sound/effect";

const [F3, F4, F5, A5, C6, F6] = [174.6, 349.2, 698.5, 880, 1046.5, 1396.9];

export const sounds = {
  advanced: { kind: "tick", tones: [{ wave: "triangle", pitch: F3, to: F4, seconds: 0.3, swell: 0.12, wobble: 22 }] },
  finished: { kind: "news", tones: run([F5, A5, C6, A5, F6], 0.08, { wave: "bell", seconds: 0.5 }) },
} satisfies Record<string, Effect>;
