/** Turns tones into samples. It needs no browser, so tests can measure every sound. */
import type { Effect, Tone } from "./effect";
import { levelled } from "./level";
import type { Work } from "./slices";
import { LAYERS, Noise, Oscillator, SAMPLES_A_SECOND, type Source } from "./waves";

/** In decibels below full scale. */
const LOUDNESS: Record<Effect["kind"], number> = { tick: -30, move: -24, news: -19, fanfare: -16 };

/** Pitch and level are worked out once for so many samples. */
const BLOCK = 32;
const BLOCKS_A_STEP = 128;
const HIGHEST_PITCH = 16_000;
/** A tone that began or ended faster than this would click. */
const SHORTEST_RISE = 0.003;
const SHORTEST_FALL = 0.015;

/** Returns a tone's level at each moment, which is 0 at both of its ends. */
function envelopeOf({ seconds, swell = 0, hold = 0 }: Tone, damping: number): (time: number) => number {
  const latest = Math.max(seconds - SHORTEST_FALL, seconds / 3);
  const risen = Math.min(Math.max(swell, SHORTEST_RISE), latest);
  const held = Math.min(risen + hold, latest);
  return (time) =>
    time < risen
      ? Math.sin((time / risen) * (Math.PI / 2)) ** 2
      : Math.min(1, Math.max(0, seconds - time) / (seconds - held)) ** damping;
}

function addBlock(samples: Float32Array, first: number, source: Source, from: number, to: number): void {
  const slope = (to - from) / BLOCK;
  for (let index = 0; index < BLOCK; index++) {
    samples[first + index] = (samples[first + index] ?? 0) + (from + slope * index) * source.next();
  }
}

function* addTone(samples: Float32Array, tone: Tone, seed: number): Work<void> {
  const { pitch, to = pitch, at = 0, seconds, level = 1, wobble = 0, depth = 0.5 } = tone;
  const first = Math.round(at * SAMPLES_A_SECOND);
  for (const [shape, ratio, share, damping] of LAYERS[tone.wave]) {
    const highest = ratio * Math.max(pitch, to);
    if (ratio > 1 && highest > HIGHEST_PITCH) continue;
    const source = shape === "noise" ? new Noise(seed) : new Oscillator(shape, highest);
    const envelope = envelopeOf(tone, damping);
    let before = 0;
    for (let block = 0; block * BLOCK < seconds * SAMPLES_A_SECOND; block++) {
      const time = ((block + 1) * BLOCK) / SAMPLES_A_SECOND;
      const bend = (to / pitch) ** (time / seconds) * 2 ** ((depth * Math.sin(2 * Math.PI * wobble * time)) / 12);
      const after = level * share * envelope(time);
      source.tune(Math.min(ratio * pitch * bend, HIGHEST_PITCH));
      addBlock(samples, first + block * BLOCK, source, before, after);
      before = after;
      if (block % BLOCKS_A_STEP === 0) yield;
    }
  }
}

export function secondsOf(tones: Tone[]): number {
  return Math.max(0, ...tones.map(({ at = 0, seconds }) => at + seconds));
}

export function* renderTones(tones: Tone[], decibels: number): Work<Float32Array> {
  const samples = new Float32Array(Math.ceil(secondsOf(tones) * SAMPLES_A_SECOND) + 2 * BLOCK);
  for (const [index, tone] of tones.entries()) yield* addTone(samples, tone, 7919 * (index + 1));
  return yield* levelled(samples, decibels);
}

export function renderEffect({ kind, tones }: Effect): Work<Float32Array> {
  return renderTones(tones, LOUDNESS[kind]);
}
