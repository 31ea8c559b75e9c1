/** Loudness as broadcasters measure it (ITU-R BS.1770), for one channel at 48 kHz. It shares no code with the synthesiser. */

const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
const TENTH = 4800;

function filtered(samples: Float32Array, [b0, b1, b2, a1, a2]: number[]): Float32Array {
  const out = new Float32Array(samples.length);
  let [first, second] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const value = b0 * samples[index] + first;
    first = b1 * samples[index] - a1 * value + second;
    second = b2 * samples[index] - a2 * value;
    out[index] = value;
  }
  return out;
}

/** Returns the mean square of each 400 ms, at steps of 100 ms. */
function moments(samples: Float32Array): number[] {
  const weighted = K_WEIGHTING.reduce(filtered, samples);
  const tenths = new Float64Array(Math.ceil(samples.length / TENTH));
  for (let index = 0; index < weighted.length; index++) tenths[Math.floor(index / TENTH)] += weighted[index] ** 2;
  return [...tenths].map((_, first) => tenths.slice(first, first + 4).reduce((a, b) => a + b) / (4 * TENTH));
}

const lufs = (meanSquare: number) => -0.691 + 10 * Math.log10(meanSquare);

export const loudestMoment = (samples: Float32Array) => lufs(Math.max(...moments(samples)));

export function meanLoudness(samples: Float32Array): number {
  const all = moments(samples);
  return lufs(all.reduce((a, b) => a + b) / all.length);
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}
