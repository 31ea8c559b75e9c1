/** An instrument is made at only a few pitches, and those are played faster or slower for the notes between. */
import type { Work } from "../slices";
import { renderTones } from "../synth";
import { hertzOf } from "./harmony";
import { type Instrument, instruments } from "./instruments";
import { barsIn, type Note, notesOfPart } from "./score";
import type { Tune } from "./tune";

const SEMITONES_APART = 6;
/** The loudness of a part whose level is 0, in decibels. */
const LOUDNESS = -29;

/** Returns how to play a note: the name of its sample, how fast, and in how many seconds it fades when let go. */
export function sampleFor({ part, note }: Note) {
  const made = SEMITONES_APART * Math.round(note / SEMITONES_APART);
  const { tones, release }: Instrument = instruments[part.instrument];
  return {
    name: `${part.instrument} ${made}`,
    speed: 2 ** ((note - made) / 12),
    release,
    tones: () => tones(hertzOf(made)),
  };
}

/** Makes every sample that a tune needs, and returns each by its name, as `keep` has wrapped it. */
export function* renderSamples<T>(tune: Tune, keep: (samples: Float32Array) => T): Work<Map<string, T>> {
  const samples = new Map<string, T>();
  for (const part of tune.parts) {
    for (let bar = 0; bar < barsIn(tune); bar++) {
      for (const { name, tones } of notesOfPart(tune, part, bar, 0).map(sampleFor)) {
        if (!samples.has(name)) samples.set(name, keep(yield* renderTones(tones(), LOUDNESS)));
      }
      yield;
    }
  }
  return samples;
}
