/** Sets how loud a sound is, so that whoever writes one needn't. */
import type { Work } from "./slices";
import { SAMPLES_A_SECOND } from "./waves";

const STEP = SAMPLES_A_SECOND / 40;
/** The ear adds sound up over about a quarter of a second. */
const STEPS_HEARD_TOGETHER = 10;
const KNEE = 0.6;
const CEILING = 0.9;
/** A very short sound is left too quiet, rather than have its peak squashed from higher than this. */
const HIGHEST_PEAK = 1.4;

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** Returns a sample as it is, or rounded off if it is near the ceiling or past it. */
export function softened(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

const smoothingAt = (pitch: number) => 1 - Math.exp((-2 * Math.PI * pitch) / SAMPLES_A_SECOND);

/** Returns the peak, and the strength of the loudest moment, in which bass counts for less and treble for more. */
function* measure(samples: Float32Array): Work<{ peak: number; loudest: number }> {
  const [slow, fast] = [smoothingAt(90), smoothingAt(1800)];
  const energies: number[] = [];
  let [bass, middle, peak, most] = [0, 0, 0, 0];
  for (let first = 0; first < samples.length; first += STEP) {
    let energy = 0;
    for (let index = first; index < Math.min(first + STEP, samples.length); index++) {
      const sample = samples[index] ?? 0;
      bass += slow * (sample - bass);
      middle += fast * (sample - middle);
      const heard = sample - bass + 0.5 * (sample - middle);
      energy += heard * heard;
      peak = Math.max(peak, Math.abs(sample));
    }
    energies.push(energy);
    const lately = energies.slice(-STEPS_HEARD_TOGETHER).reduce((sum, each) => sum + each);
    most = Math.max(most, lately);
    yield;
  }
  return { peak, loudest: Math.sqrt(most / (STEP * STEPS_HEARD_TOGETHER)) };
}

/** Scales the samples in place, until their loudest moment is at so many decibels. */
export function* levelled(samples: Float32Array, decibels: number): Work<Float32Array> {
  const { peak, loudest } = yield* measure(samples);
  const gain = peak ? Math.min(gainOf(decibels) / loudest, HIGHEST_PEAK / peak) : 0;
  for (let first = 0; first < samples.length; first += STEP) {
    for (let index = first; index < Math.min(first + STEP, samples.length); index++) {
      samples[index] = softened(gain * (samples[index] ?? 0));
    }
    yield;
  }
  return samples;
}
