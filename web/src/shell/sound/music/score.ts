/** Reads a tune, and says which notes to play when. */
import { gainOf } from "../level";
import { above, type Chord, chordNamed, noteNamed, voiced } from "./harmony";
import type { Part, Tune } from "./tune";

const BEATS = 4;
const MIDDLE_C = 60;

export interface Note {
  part: Part;
  note: number;
  /** In seconds from the start of its bar. */
  at: number;
  seconds: number;
  gain: number;
}

function wordsIn(bars: string, bar: number): string[] {
  const all = bars.split("|");
  return (all[bar % all.length] ?? "").trim().split(/\s+/);
}

export function barsIn(tune: Tune): number {
  return tune.chords.split("|").length;
}

/** Returns the chord at a place that is counted in bars. */
export function chordAt(tune: Tune, place: number): Chord {
  const names = wordsIn(tune.chords, Math.floor(place));
  return chordNamed(names[Math.floor((place % 1) * names.length)] ?? "");
}

function notesMeant(word: string, part: Part, chord: Chord, next: Chord): number[] {
  const lowest = part.lowest ? noteNamed(part.lowest) : MIDDLE_C;
  const close = voiced(chord, lowest);
  if (word === "." || word === "-") return [];
  if (word === "x" || word === "o") return [lowest];
  if (word === "*") return close;
  if (word === "^") return [above(lowest, next.root) - 1];
  if (word === "8") return [above(lowest, chord.root) + 12];
  if (/^[135]$/.test(word)) return [above(lowest, chord.root + (chord.steps["135".indexOf(word)] ?? 0))];
  const rung = "abcde".indexOf(word);
  return [rung < 0 ? noteNamed(word) : (close[rung % 3] ?? 0) + 12 * Math.floor(rung / 3)];
}

function swung(beat: number, swing = 0.5): number {
  const share = beat % 1;
  return beat - share + (share < 0.5 ? 2 * share * swing : 1 - 2 * (1 - share) * (1 - swing));
}

export function secondsInBar({ tempo: [calm, tense] }: Tune, tension: number): number {
  return (BEATS * 60) / (calm + (tense - calm) * tension);
}

/** Returns one part's notes in a bar, whether or not it is that part's time to play. */
export function notesOfPart(tune: Tune, part: Part, bar: number, tension: number): Note[] {
  const words = wordsIn(part.bars, bar);
  const timeOf = (index: number) =>
    (swung((BEATS * index) / words.length, tune.swing) * secondsInBar(tune, tension)) / BEATS;
  return words.flatMap((word, index) => {
    let end = index + 1;
    while (words[end] === "-") end++;
    const [chord, next] = [chordAt(tune, bar + index / words.length), chordAt(tune, bar + end / words.length)];
    const notes = notesMeant(word, part, chord, next);
    // A player leans on the beat, and never strikes two notes quite alike.
    const touch = ((BEATS * index) % words.length ? 0.82 : 1) * (1 + 0.07 * Math.sin(bar * 12.9 + index * 7.3));
    const gain = (gainOf(part.level) * touch * (word === "o" ? 0.5 : 1)) / Math.sqrt(notes.length);
    return notes.map((note) => ({ part, note, at: timeOf(index), seconds: timeOf(end) - timeOf(index), gain }));
  });
}

/** Returns the notes of a bar, in order. Bars are counted on through every verse. */
export function notesOfBar(tune: Tune, bar: number, tension: number): Note[] {
  const verse = Math.floor(bar / barsIn(tune));
  const plays = ({ from = 0, until = Infinity, verses = "x" }: Part) =>
    from <= tension && tension < until && verses[verse % verses.length] === "x";
  return tune.parts
    .filter(plays)
    .flatMap((part) => notesOfPart(tune, part, bar, tension))
    .sort((a, b) => a.at - b.at);
}
