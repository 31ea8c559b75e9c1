/** What each kind of wave is made of. */
import type { Tone } from "./effect";

export const SAMPLES_A_SECOND = 48_000;

/** A stream of samples of about the strength of a sine wave. `tune` sets its pitch, in hertz. */
export interface Source {
  tune(pitch: number): void;
  next(): number;
}

type Shape = "sine" | "triangle" | "square" | "saw";

/** A layer sounds at `ratio` times the tone's pitch. The higher its `damping`, the sooner it dies away. */
type Layer = [shape: Shape | "noise", ratio: number, level: number, damping: number];

export const LAYERS: Record<Tone["wave"], Layer[]> = {
  sine: [["sine", 1, 1, 2]],
  triangle: [["triangle", 1, 1, 2]],
  square: [["square", 1, 0.9, 2]],
  saw: [["saw", 1, 0.8, 2]],
  noise: [["noise", 1, 1, 2]],
  bell: [
    ["sine", 1, 1, 2.5],
    ["sine", 2, 0.2, 4],
    ["sine", 2.76, 0.3, 7],
    ["sine", 5.4, 0.12, 16],
  ],
  pluck: [
    ["sine", 1, 0.7, 2.5],
    ["saw", 1, 0.7, 7],
  ],
};

const HARMONICS: Record<Shape, (number: number) => number> = {
  sine: (number) => Number(number === 1),
  triangle: (number) => Math.sin((number * Math.PI) / 2) / number ** 2,
  square: (number) => (number % 2) / number,
  saw: (number) => 1 / number,
};

/** Harmonics stop here, which keeps a high note from being shrill. */
const BRIGHTEST = 7000;
const MOST_HARMONICS = 20;
const TABLE = 2048;
const tables = new Map<string, Float32Array>();

/** Returns one cycle of a shape, with its first sample again at the end. */
function tableOf(shape: Shape, harmonics: number): Float32Array {
  const known = tables.get(shape + harmonics);
  if (known) return known;
  const table = new Float32Array(TABLE + 1);
  for (let number = 1; number <= harmonics; number++) {
    const level = HARMONICS[shape](number) * Math.cos(((number - 1) / harmonics) * (Math.PI / 2));
    for (let index = 0; index <= TABLE; index++) {
      table[index] = (table[index] ?? 0) + level * Math.sin((2 * Math.PI * number * index) / TABLE);
    }
  }
  tables.set(shape + harmonics, table);
  return table;
}

export class Oscillator implements Source {
  private readonly table: Float32Array;
  private place = 0;
  private step = 0;

  constructor(shape: Shape, highestPitch: number) {
    const harmonics = Math.min(Math.ceil(BRIGHTEST / highestPitch), MOST_HARMONICS);
    this.table = tableOf(shape, shape === "sine" ? 1 : harmonics);
  }

  tune(pitch: number): void {
    this.step = (pitch * TABLE) / SAMPLES_A_SECOND;
  }

  next(): number {
    const index = this.place | 0;
    const here = this.table[index] ?? 0;
    const sample = here + ((this.table[index + 1] ?? 0) - here) * (this.place - index);
    this.place += this.step;
    if (this.place >= TABLE) this.place -= TABLE;
    return sample;
  }
}

/** White noise through a state-variable filter, which keeps a wide band round the pitch. */
export class Noise implements Source {
  private band = 0;
  private low = 0;
  private cutoff = 0;
  private feedback = 0;
  private gain = 0;

  constructor(private seed: number) {}

  tune(pitch: number): void {
    this.cutoff = Math.tan((Math.PI * pitch) / SAMPLES_A_SECOND);
    this.feedback = 1 / (1 + this.cutoff * (this.cutoff + 1));
    // A low band is narrow, and holds less of the noise.
    this.gain = 0.8 / Math.sqrt(this.cutoff * this.feedback);
  }

  next(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    const band = this.feedback * (this.band + this.cutoff * (this.seed / 2 ** 31 - this.low));
    this.low += 2 * this.cutoff * band;
    this.band = 2 * band - this.band;
    return band * this.gain;
  }
}
