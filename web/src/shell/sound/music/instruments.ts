/** The band. Each instrument says which tones make up one of its notes. */
import { run, type Tone } from "../effect";

export interface Instrument {
  tones(pitch: number): Tone[];
  /** The seconds in which a note fades once it is let go. Without them, it rings on for as long as it can. */
  release?: number;
}

/** Returns the overtones of something that is struck. */
function struck(pitch: number, ...overtones: [ratio: number, level: number, seconds: number][]): Tone[] {
  return overtones.map(([ratio, level, seconds]) => ({ wave: "sine", pitch: pitch * ratio, level, seconds }));
}

/** Returns the harmonics of a plucked string, of which the higher die sooner. */
function plucked(pitch: number, seconds: number, levels: number[]): Tone[] {
  return levels.flatMap((level, index) => struck(pitch, [index + 1, level, seconds / (index + 1) ** 0.7]));
}

const hiss = (pitch: number, seconds: number, level = 1): Tone => ({ wave: "noise", pitch, seconds, level });
const thump = (pitch: number, to: number, seconds: number): Tone => ({ wave: "sine", pitch, to, seconds });

const BLOWN = { seconds: 2.8, swell: 0.04, hold: 0.6, wobble: 5, depth: 0.09 };
const BOWED = { seconds: 4.6, swell: 0.5, hold: 2.6, depth: 0.06 };

export const instruments = {
  vibes: {
    tones: (pitch) => struck(pitch, [1, 1, 2.4], [1.004, 0.2, 2.4], [4, 0.2, 0.7], [10, 0.03, 0.1]),
    release: 0.4,
  },
  xylophone: {
    tones: (pitch) => [...struck(pitch, [1, 1, 0.45], [3, 0.3, 0.14], [6, 0.08, 0.05]), hiss(2000, 0.015, 0.2)],
  },
  musicBox: { tones: (pitch) => struck(pitch, [1, 1, 1.2], [2, 0.18, 0.6], [4, 0.07, 0.3], [6.3, 0.05, 0.08]) },
  keys: { tones: (pitch) => plucked(pitch, 2.2, [1, 0.4, 0.12, 0.08, 0.02]), release: 0.18 },
  guitar: { tones: (pitch) => plucked(pitch, 1.5, [1, 0.6, 0.4, 0.16, 0.06, 0.08, 0.05]), release: 0.14 },
  twang: { tones: (pitch) => plucked(pitch, 2, [0.7, 1, 0.8, 0.7, 0.5, 0.2, 0.3, 0.25, 0.15, 0.1]), release: 0.25 },
  pizzicato: { tones: (pitch) => plucked(pitch, 0.45, [1, 0.7, 0.45, 0.25, 0.14, 0.07]) },
  // A small speaker can't play a bass note, and the ear works it out from these harmonics.
  bass: { tones: (pitch) => plucked(pitch, 1.6, [1, 0.8, 0.5, 0.3, 0.16, 0.08]), release: 0.1 },
  chip: { tones: (pitch) => [{ wave: "square", pitch, seconds: 0.9, hold: 0.05 }], release: 0.06 },
  flute: {
    tones: (pitch) => [
      { ...BLOWN, wave: "triangle", pitch },
      { ...BLOWN, wave: "sine", pitch: 2 * pitch, level: 0.22 },
      { ...hiss(3 * pitch, 0.14, 0.08), swell: 0.02 },
    ],
    release: 0.14,
  },
  clarinet: {
    tones: (pitch) => [
      { ...BLOWN, wave: "square", pitch, swell: 0.025, depth: 0.03 },
      { ...BLOWN, wave: "sine", pitch, swell: 0.025, depth: 0.03 },
    ],
    release: 0.09,
  },
  strings: {
    tones: (pitch) => [
      { ...BOWED, wave: "saw", pitch: pitch * 0.997, wobble: 4.3, level: 0.35 },
      { ...BOWED, wave: "saw", pitch: pitch * 1.004, wobble: 5.2, level: 0.25 },
      { ...BOWED, wave: "triangle", pitch, wobble: 4.7 },
    ],
    release: 0.6,
  },
  motor: { tones: (pitch) => [{ ...BOWED, wave: "saw", pitch, wobble: 17, depth: 0.7 }], release: 0.4 },

  kick: { tones: () => [thump(140, 48, 0.22), { ...thump(320, 120, 0.04), level: 0.4 }] },
  snare: { tones: () => [hiss(3000, 0.16), thump(220, 170, 0.09)] },
  brush: { tones: () => [{ ...hiss(4000, 0.2), swell: 0.015 }] },
  hat: { tones: () => [hiss(9000, 0.06)] },
  shaker: { tones: () => [{ ...hiss(6500, 0.08), swell: 0.02 }] },
  block: { tones: (pitch) => [...struck(pitch, [1, 1, 0.07], [2.6, 0.35, 0.03]), hiss(2500, 0.012, 0.3)] },
  drum: {
    tones: (pitch) => [
      thump(pitch * 1.1, pitch * 0.92, 0.22),
      ...struck(pitch, [2.3, 0.3, 0.07]),
      hiss(1500, 0.02, 0.25),
    ],
  },
  typewriter: { tones: () => [hiss(3200, 0.02), { ...hiss(1100, 0.04, 0.7), at: 0.014 }] },
  stamp: { tones: () => [thump(120, 50, 0.3), hiss(500, 0.1, 0.7), { ...hiss(1800, 0.04, 0.2), at: 0.16 }] },
  cricket: { tones: () => run([4190, 4190, 4190], 0.045, { wave: "sine", seconds: 0.035, swell: 0.01 }) },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof instruments;
