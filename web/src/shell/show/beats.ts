/** An ending is revealed in beats, one thing at a time. A game supplies them, and the shell sets their pace. */
import type { ComponentChildren } from "preact";
import type { Effect } from "../sound/effect";

export interface Beat {
  /** A short sentence. It is shown under the picture, given to screen readers, and read by the announcer. */
  says: string;
  /**
   * It is centred in a box of at least 34 by 14 em, or, under the class `tall`, of 18 by 22 em. A component that is in
   * two beats running stays mounted, so it can move from the one to the other. `--beat` is the beat's length.
   */
  picture: ComponentChildren;
  seconds: number;
  /** Its seconds for someone who plays alone. Without them, it is left out for that player. */
  alone?: number;
  sound?: Effect | undefined;
}

export type Pace = "alone" | "table" | "room";

/** The longest that the ending at one of several tables takes. Until then the TV keeps that table's result back. */
export const TABLE_SECONDS = 12;
const SECONDS: Record<Pace, [least: number, most: number]> = {
  alone: [0, 2.7],
  table: [8, TABLE_SECONDS],
  room: [8, 19],
};

/** Returns the beats to play, stretched or squeezed to fit the pace. */
export function paced(beats: Beat[], pace: Pace): Beat[] {
  const kept = pace === "alone" ? beats.flatMap((it) => (it.alone ? [{ ...it, seconds: it.alone }] : [])) : beats;
  const total = kept.reduce((sum, { seconds }) => sum + seconds, 0);
  const [least, most] = SECONDS[pace];
  const stretch = Math.min(Math.max(total, least), most) / total;
  return kept.map((beat) => ({ ...beat, seconds: beat.seconds * stretch }));
}

export interface Playing {
  beat: Beat;
  number: number;
  /** The seconds until the next beat. */
  left: number;
}

/** Returns the beat that is due so many seconds in, which is the first one before the start, and none after the end. */
export function beatAt(beats: Beat[], seconds: number): Playing | undefined {
  let end = 0;
  for (const [number, beat] of beats.entries()) {
    end += beat.seconds;
    if (seconds < end) return { beat, number, left: end - seconds };
  }
  return undefined;
}
