/** Notes and chords. A note is a MIDI number, in which 60 is middle C. */

const LETTERS = "C D EF G A B";
const QUALITIES: Record<string, number[] | undefined> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  "6": [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  mmaj7: [0, 3, 7, 11],
  m7b5: [0, 3, 6, 10],
  dim7: [0, 3, 6, 9],
};

export interface Chord {
  root: number;
  /** In semitones above the root. */
  steps: number[];
}

/** Returns the semitones from C to the letter that a name starts with, and the rest of the name. */
function split(name: string): [number, string] {
  const [, letter, sign, rest] = name.match(/^([A-G])([#b]?)(.*)$/) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  return [LETTERS.indexOf(letter) + Number(sign === "#") - Number(sign === "b"), rest ?? ""];
}

export function noteNamed(name: string): number {
  const [semitones, octave] = split(name);
  if (!/^\d$/.test(octave)) throw new Error(`"${name}" has no octave.`);
  return semitones + 12 * (Number(octave) + 1);
}

export function chordNamed(name: string): Chord {
  const [root, quality] = split(name);
  const steps = QUALITIES[quality];
  if (!steps) throw new Error(`"${name}" is not a chord.`);
  return { root, steps };
}

export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** Returns the note, moved into the octave that starts at `lowest`. */
export function above(lowest: number, note: number): number {
  return lowest + ((((note - lowest) % 12) + 12) % 12);
}

/** Returns three notes within one octave, so that each moves little between chords. Of four, the bass has the root. */
export function voiced({ root, steps }: Chord, lowest: number): number[] {
  return steps
    .slice(-3)
    .map((step) => above(lowest, root + step))
    .sort((a, b) => a - b);
}
