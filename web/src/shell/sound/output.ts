/** The way to the speaker: a little echo, a limiter, and the volume. */
import { effect, signal } from "@preact/signals";
import { softened } from "./level";
import { MOST_VOLUME, volume } from "./settings";
import { SAMPLES_A_SECOND } from "./waves";

export interface Output {
  audio: AudioContext;
  /** What every sound is connected to. */
  input: AudioNode;
}

/** It is there only while the browser lets this page make sound. */
export const output = signal<Output | undefined>(undefined);

let made: Output | undefined;

/** Asks the browser for sound. Most give it only during a tap, and some take it away when the phone is locked. */
export function wake(): void {
  if (!volume.peek() || !window.AudioContext) return;
  made ??= open(new AudioContext());
  if (made.audio.state !== "running") made.audio.resume().catch(() => {});
}

export function wakeOnTaps(): void {
  for (const event of ["pointerup", "click", "keydown"]) addEventListener(event, wake);
  document.addEventListener("visibilitychange", () => made && wake());
}

function open(audio: AudioContext): Output {
  const input = new GainNode(audio);
  const loudness = new GainNode(audio, { gain: 0 });
  const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 3, ratio: 20, attack: 0.002, release: 0.2 });
  input.connect(limiter);
  addEcho(audio, input, limiter);
  // A compressor lets the start of a burst through, and this rounds that off. Its curve covers twice full scale.
  const curve = Float32Array.from({ length: 1025 }, (_, index) => softened(index / 256 - 2));
  limiter
    .connect(new GainNode(audio, { gain: 0.5 }))
    .connect(new WaveShaperNode(audio, { curve }))
    .connect(loudness)
    .connect(audio.destination);
  effect(() => void loudness.gain.setTargetAtTime((volume.value / MOST_VOLUME) ** 2, audio.currentTime, 0.02));

  const opened = { audio, input };
  audio.onstatechange = () => {
    output.value = audio.state === "running" ? opened : undefined;
  };
  if (audio.state === "running") output.value = opened;
  return opened;
}

/** Gives the sound a room to be in. Four echoes cost a weak TV far less than a convolver would. */
function addEcho(audio: AudioContext, from: AudioNode, to: AudioNode): void {
  const walls = from
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 1000, Q: 0.4 }))
    .connect(new GainNode(audio, { gain: 0.11 }));
  const sides = new ChannelMergerNode(audio, { numberOfInputs: 2 });
  for (const [index, delayTime] of [0.043, 0.059, 0.079, 0.101].entries()) {
    const echo = walls.connect(new DelayNode(audio, { delayTime }));
    echo.connect(new GainNode(audio, { gain: 0.55 })).connect(echo);
    echo.connect(sides, 0, index % 2);
  }
  sides.connect(to);
}

export function bufferOf(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLES_A_SECOND });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
