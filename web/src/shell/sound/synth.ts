import type { Effect, Tone } from "./effect";

export const SAMPLES_A_SECOND = 32_000;
const PEAK = { tick: 0.15, move: 0.3, news: 0.45, fanfare: 0.6 };

const sine = (turns: number) => Math.sin(2 * Math.PI * turns);
const WAVES: Record<Exclude<Tone["wave"], "noise">, (turns: number, left: number) => number> = {
  sine,
  triangle: (turns) => 4 * Math.abs((turns % 1) - 0.5) - 1,
  square: (turns) => sine(turns) + sine(3 * turns) / 3 + sine(5 * turns) / 5,
  saw: (turns) => sine(turns) + sine(2 * turns) / 2 + sine(3 * turns) / 3 + sine(4 * turns) / 4,
  bell: (turns, left) => sine(turns) + 0.4 * left * sine(2.76 * turns),
  pluck: (turns, left) => sine(turns + 0.25 * left * left * sine(turns)),
};

function addTone(samples: Float32Array, tone: Tone): void {
  const { wave, pitch, to = pitch, at = 0, seconds, level = 1, swell = 0.004, wobble = 0 } = tone;
  const first = Math.floor(at * SAMPLES_A_SECOND);
  let [turns, hiss, seed] = [0, 0, 1];
  for (let index = 0; index < Math.floor(seconds * SAMPLES_A_SECOND); index++) {
    const time = index / SAMPLES_A_SECOND;
    const step = (pitch * (to / pitch) ** (time / seconds) * (1 + 0.03 * sine(wobble * time))) / SAMPLES_A_SECOND;
    const left = Math.min(time / swell, (seconds - time) / Math.max(seconds - swell, 0.01));
    turns += step;
    seed = (seed * 16807) % 2147483647;
    hiss += Math.min(1, 6 * step) * (seed / 2 ** 30 - 1 - hiss);
    const value = wave === "noise" ? 2 * hiss : WAVES[wave](turns, left);
    samples[first + index] = (samples[first + index] ?? 0) + level * left * left * value;
  }
}

export function samplesOf({ kind, tones }: Effect): Float32Array {
  const seconds = Math.max(...tones.map(({ at = 0, seconds }) => at + seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLES_A_SECOND) + 1);
  for (const tone of tones) addTone(samples, tone);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * PEAK[kind]) / peak);
}
