/** The sounds of the race between tables. They are in F, as the shared ones are. */
import type { Effect } from "../../sound/effect";

const [F3, F4] = [174.6, 349.2];

export const sounds = {
  advanced: { kind: "tick", tones: [{ wave: "triangle", pitch: F3, to: F4, seconds: 0.3, swell: 0.12, wobble: 22 }] },
  /** A cart rolls to a stop. It is no fanfare, since the table may have lost. */
  finished: { kind: "tick", tones: [{ wave: "triangle", pitch: F4, to: F3, seconds: 0.5, swell: 0.12, wobble: 22 }] },
} satisfies Record<string, Effect>;
