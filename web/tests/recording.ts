/** Does with a tune's notes what a browser does, into one channel. */
import { renderSamples, sampleFor } from "../src/shell/sound/music/samples";
import { notesOfBar, secondsInBar } from "../src/shell/sound/music/score";
import type { Tune } from "../src/shell/sound/music/tune";
import { atOnce } from "../src/shell/sound/slices";
import { SAMPLES_A_SECOND } from "../src/shell/sound/waves";

const made = new Map<Tune, Map<string, Float32Array>>();

export function recording(tune: Tune, firstBar: number, bars: number, tension: number): Float32Array {
  if (!made.has(tune)) made.set(tune, atOnce(renderSamples(tune, (samples) => samples)));
  const barSeconds = secondsInBar(tune, tension);
  const out = new Float32Array(Math.floor(bars * barSeconds * SAMPLES_A_SECOND));
  for (let bar = 0; bar < bars; bar++) {
    for (const note of notesOfBar(tune, firstBar + bar, tension)) {
      const { name, speed, release } = sampleFor(note);
      const samples = made.get(tune)?.get(name) as Float32Array;
      const first = Math.round((bar * barSeconds + note.at) * SAMPLES_A_SECOND);
      const fade = (release ?? 1) * SAMPLES_A_SECOND;
      const gone = release === undefined ? Infinity : note.seconds * SAMPLES_A_SECOND + fade;
      const length = Math.min(gone, (samples.length - 1) / speed, out.length - first);
      for (let index = 0; index < length; index++) {
        const place = Math.floor(index * speed);
        const sample = samples[place] + (samples[place + 1] - samples[place]) * (index * speed - place);
        out[first + index] += note.gain * Math.min(1, (gone - index) / fade) * sample;
      }
    }
  }
  return out;
}
