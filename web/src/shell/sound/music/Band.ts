import { bufferOf, type Output } from "../output";
import { inSlices, type Work } from "../slices";
import { renderSamples, sampleFor } from "./samples";
import { type Note, notesOfBar, secondsInBar } from "./score";
import type { Part, Tune } from "./tune";

/** Notes are handed to the browser this far ahead, so that a page that is busy for a moment doesn't stumble. */
const AHEAD_SECONDS = 0.8;
const EVERY_MS = 150;
const MOST_CHANGE_A_BAR = 0.2;
const FADE_SECONDS = 0.6;
const PHRASE = 8;

/** Where each tune stopped. It goes on from there, so that a long evening isn't all first verses. */
const reached = new WeakMap<Tune, number>();

/** Plays one tune, until it is stopped. */
export class Band {
  private readonly fader: GainNode;
  private gain = 0;
  private readonly places = new Map<Part, AudioNode>();
  private readonly making: Work<Map<string, AudioBuffer>>;
  private samples: Map<string, AudioBuffer> | undefined;
  private readonly timer = setInterval(() => this.playAhead(), EVERY_MS);
  private bar: { number: number; tension: number; starts: number; ends: number; notes: Note[] };

  constructor(
    readonly tune: Tune,
    private readonly output: Output,
    private tension: number,
  ) {
    const { audio, input } = output;
    this.fader = new GainNode(audio, { gain: 0 });
    this.fader.connect(input);
    for (const part of tune.parts) {
      const place = new StereoPannerNode(audio, { pan: part.pan ?? 0 });
      place.connect(this.fader);
      this.places.set(part, place);
    }
    const first = PHRASE * Math.ceil((reached.get(tune) ?? 0) / PHRASE);
    this.bar = { number: first - 1, tension, starts: 0, ends: 0, notes: [] };
    this.making = renderSamples(tune, bufferOf);
    inSlices(this.making, "soon").then((samples) => {
      this.samples = samples;
    });
  }

  /** Moves towards a tension, a bar at a time, and fades to a gain. */
  follow(tension: number, gain: number): void {
    this.tension = tension;
    if (gain === this.gain) return;
    this.gain = gain;
    // A panner gives each side half the power, where an effect has all of it on both.
    this.fader.gain.setTargetAtTime(gain * Math.SQRT2, this.output.audio.currentTime, FADE_SECONDS / 5);
  }

  stop(): void {
    clearInterval(this.timer);
    this.making.return(new Map());
    reached.set(this.tune, this.bar.number + 1);
    this.follow(0, 0);
    setTimeout(() => this.fader.disconnect(), 2000 * FADE_SECONDS);
  }

  private playAhead(): void {
    const now = this.output.audio.currentTime;
    while (this.samples) {
      const { notes, starts, ends } = this.bar;
      const [note] = notes;
      const when = note ? starts + note.at : ends;
      if (when > now + AHEAD_SECONDS) return;
      if (!note) this.nextBar(ends > now ? ends : now + 0.1);
      else if (when > now) this.strike(note, when);
      notes.shift();
    }
  }

  private nextBar(starts: number): void {
    const change = Math.max(-MOST_CHANGE_A_BAR, Math.min(this.tension - this.bar.tension, MOST_CHANGE_A_BAR));
    const [number, tension] = [this.bar.number + 1, Math.max(0, this.bar.tension + change)];
    const ends = starts + secondsInBar(this.tune, tension);
    this.bar = { number, tension, starts, ends, notes: notesOfBar(this.tune, number, tension) };
  }

  private strike(note: Note, when: number): void {
    const { audio } = this.output;
    const { name, speed, release } = sampleFor(note);
    const source = new AudioBufferSourceNode(audio, { buffer: this.samples?.get(name), playbackRate: speed });
    const level = new GainNode(audio, { gain: note.gain });
    source.connect(level).connect(this.places.get(note.part) ?? this.fader);
    source.onended = () => level.disconnect();
    source.start(when);
    if (release === undefined) return;
    const letGo = when + note.seconds;
    level.gain.setValueAtTime(note.gain, letGo).linearRampToValueAtTime(0, letGo + release);
    source.stop(letGo + release);
  }
}
