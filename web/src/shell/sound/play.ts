/** Other people can hear a device, so no call of any of these may follow a secret. */
import { signal } from "@preact/signals";
import type { Effect } from "./effect";
import { bufferOf, output } from "./output";
import { Repeats } from "./repeats";
import { duty, everyEffect, volume } from "./settings";
import { inSlices } from "./slices";
import { renderEffect, secondsOf } from "./synth";

const MOST_KEPT = 48;

/** The effects that have been made, the most lately played last. */
const kept = new Map<string, Promise<AudioBuffer>>();
const repeats = new Repeats();

/** How many fanfares are sounding. The music makes way for them. */
export const fanfares = signal(0);

/** Plays the sound of something that everyone can see happen, unless another device does that for this one. */
export function play(effect: Effect): void {
  if (!document.hidden && (duty.peek().effects === "here" || everyEffect.peek() === "on")) playHere(effect);
}

/** Plays a sound that is for whoever holds this device. */
export function playHere(effect: Effect): void {
  if (!volume.peek() || !output.peek()) return;
  const key = JSON.stringify(effect);
  const gain = repeats.admit(key, performance.now() / 1000, effect.kind === "news" || effect.kind === "fanfare");
  if (!gain) return;
  const made = kept.get(key) ?? inSlices(renderEffect(effect), "now").then(bufferOf);
  kept.delete(key);
  kept.set(key, made);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  made.then((buffer) => start(buffer, gain));
  if (effect.kind !== "fanfare") return;
  fanfares.value = fanfares.peek() + 1;
  setTimeout(() => fanfares.value--, secondsOf(effect.tones) * 1000);
}

/** Plays a sound that is for whoever holds this phone, and makes it buzz. */
export function ringWith(effect: Effect): void {
  if (!volume.peek()) return;
  playHere(effect);
  navigator.vibrate?.([60, 50, 60]);
}

function start(buffer: AudioBuffer, gain: number): void {
  const { audio, input } = output.peek() ?? {};
  if (!audio || !input) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const level = source.connect(new GainNode(audio, { gain }));
  level.connect(input);
  source.onended = () => level.disconnect();
  source.start();
}
