/** How a sound is written down. Nothing is recorded: synth.ts makes every sound from these. */

export interface Tone {
  wave: "sine" | "triangle" | "square" | "saw" | "bell" | "pluck" | "noise";
  /** In hertz. Noise is filtered, and is brighter when this is higher. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** When it starts, in seconds. */
  at?: number;
  seconds: number;
  /** How loud it is beside the effect's other tones, from 0 to 1. */
  level?: number;
  /** The seconds that it takes to swell. Without them it is struck, and dies away. */
  swell?: number;
  /** The seconds for which it then stays at its loudest. */
  hold?: number;
  /** How often its pitch wobbles, in hertz. */
  wobble?: number;
  /** How far it wobbles, in semitones. The usual is a half. */
  depth?: number;
}

export interface Effect {
  /** It sets the loudness. From the quietest: a tick or a step, a move, something to look up for, and an ending. */
  kind: "tick" | "move" | "news" | "fanfare";
  tones: Tone[];
}

/** Returns tones that follow one another, `apart` seconds from each to the next. */
export function run(pitches: number[], apart: number, like: Omit<Tone, "pitch">): Tone[] {
  return pitches.map((pitch, index) => ({ ...like, pitch, at: (like.at ?? 0) + index * apart }));
}
