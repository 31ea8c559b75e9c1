/** How music is written down. */
import type { InstrumentName } from "./instruments";

export interface Part {
  instrument: InstrumentName;
  /**
   * Bars of four beats with `|` between them, repeated as often as needed. The words in a bar share its time equally.
   *
   * - `.` is a rest, and `-` holds the note before it.
   * - `C5`, `F#4` and `Bb3` are notes. `x` is a stroke on a drum, and `o` is a soft one.
   * - `1`, `3`, `5` and `8` are those notes of the chord, and `^` is the semitone under the next chord's root.
   * - `*` is the chord in close harmony, and `a` to `e` are single notes of that, from the bottom up.
   */
  bars: string;
  /** Notes that are taken from the chord start from here. */
  lowest?: string;
  /** In decibels, where 0 suits a melody. */
  level: number;
  /** From -1 on the left to 1 on the right. */
  pan?: number;
  /** It plays from this tension, and until that one. */
  from?: number;
  until?: number;
  /** The times through the tune on which it plays: `x..` is the first of every three. */
  verses?: string;
}

export interface Tune {
  /** In beats a minute. */
  tempo: [calm: number, tense: number];
  /** The share of a beat that its first half takes. Two thirds is a full swing. */
  swing?: number;
  /** One or two to a bar, with `|` between the bars. They set the tune's length. */
  chords: string;
  parts: Part[];
}

export interface Music<Options> extends Tune {
  /** Returns whether these options have people talking, for a screen that can't see into every match. */
  isSpoken?(options: Options): boolean;
}
