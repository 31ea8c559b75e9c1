/** Wind-up toys on parade, in C. In the middle they tiptoe off into A minor, to look for the one that is missing. */
import type { Tune } from "../../shell/sound/music/tune";

const MELODY = `
  E5 . G5 . E5 D5 C5 .   | G4 . C5 D5 E5 . . .     | F5 . A5 . F5 E5 D5 . | E5 . C5 . G4 . . .    |
  D5 . F5 . A5 G5 F5 .   | E5 . C5 D5 E5 . A4 .    | F#5 . D5 . A4 B4 C5 . | B4 . D5 . G4 . . .   |
  E5 . G5 . E5 D5 C5 .   | G4 . Bb4 C5 E5 . . .    | F5 . A5 . F5 E5 D5 . | Ab5 . F5 . C5 . . .   |
  G5 . E5 C5 C#5 . E5 G5 | F#5 . D5 A4 B4 . D5 F5  | E5 . G5 . C5 . . .   | . . . . C5 . B4 .     |
  A4 . . C5 . . E5 .     | D#5 E5 . . B4 . G#4 .   | A4 . . C5 . . E5 .   | F#5 G5 . . E5 . C#5 . |
  D5 . . F5 . . A5 .     | G#5 A5 . . E5 . C5 .    | D5 . F#5 . A5 . F#5 . | G5 . F5 . D5 . B4 .`;

export const music: Tune = {
  tempo: [104, 136],
  chords: `
    C  | C  | F  | C  | Dm   | Am    | D7 | G7 |
    C  | C7 | F  | Fm | C A7 | D7 G7 | C  | C  |
    Am | E7 | Am | A7 | Dm   | Am    | D7 | G7`,
  parts: [
    { instrument: "xylophone", bars: MELODY, level: 0, pan: 0.15, verses: "x..." },
    { instrument: "musicBox", bars: MELODY, level: -2, pan: 0.15, verses: "..x." },
    // Every other verse leaves the melody out, and room to think.
    {
      instrument: "musicBox",
      bars: "a . c . b . d . | c . . . . . . .",
      lowest: "G4",
      level: -4,
      pan: 0.2,
      verses: ".x..",
    },
    {
      instrument: "clarinet",
      bars: "c - - - b - . . | a - - . . . b .",
      lowest: "E4",
      level: -5,
      pan: 0.2,
      verses: "...x",
    },
    {
      instrument: "bass",
      bars: "1 . . . 1 . 5 . | 1 . . . 1 . . . | 1 . . . 5 . . . | 1 . . . 5 . 3 .",
      lowest: "F2",
      level: -1,
      until: 0.7,
    },
    { instrument: "pizzicato", bars: ". * . *", lowest: "G3", level: -4, pan: -0.3, until: 0.45 },
    {
      instrument: "block",
      bars: "C6 G5 C6 G5 | C6 G5 C6 G5 | C6 G5 C6 G5 | C6 . G5 . C6 C6 G5 .",
      level: -12,
      pan: 0.4,
    },
    { instrument: "kick", bars: "x . x .", level: -7, from: 0.2 },
    { instrument: "shaker", bars: "o x o x o x o x", level: -18, pan: -0.4, from: 0.2 },
    { instrument: "pizzicato", bars: ". * . * . * . *", lowest: "G3", level: -4, pan: -0.3, from: 0.45 },
    { instrument: "snare", bars: ". x . x | . x . x | . x . x | . . x . . o x x", level: -12, from: 0.45 },
    { instrument: "bass", bars: "1 8 1 8 1 8 1 8", lowest: "F2", level: -4, from: 0.7 },
    { instrument: "chip", bars: MELODY, level: -4, pan: -0.1, from: 0.7, verses: ".x" },
    { instrument: "chip", bars: "a b c b a b c b a b c b a b c d", lowest: "C4", level: -12, pan: 0.4, from: 0.85 },
  ],
};
