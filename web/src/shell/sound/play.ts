import { sound } from "../preferences";
import type { Effect } from "./effect";
import { SAMPLES_A_SECOND, samplesOf } from "./synth";

let audio: AudioContext | undefined;

// A browser lets a page make sound only after a touch, and some forget again when the phone is locked.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    audio ??= window.AudioContext && new AudioContext();
    audio?.resume().catch(() => {});
  });
}

/** Plays the sound of something that everyone can see happen. Others can hear it, so it must never follow a secret. */
export function play(effect: Effect): void {
  if (sound.peek() === "off" || !audio) return;
  const samples = samplesOf(effect);
  const source = audio.createBufferSource();
  source.buffer = audio.createBuffer(1, samples.length, SAMPLES_A_SECOND);
  source.buffer.getChannelData(0).set(samples);
  source.connect(audio.destination);
  source.start();
}

/** Plays a sound that is for whoever holds this phone, and makes it buzz. It too must never follow a secret. */
export function ringWith(effect: Effect): void {
  if (sound.peek() === "off" || !audio) return;
  play(effect);
  navigator.vibrate?.([60, 50, 60]);
}
