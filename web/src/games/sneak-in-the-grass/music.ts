/** On tiptoe through long grass, in G minor. There are crickets at first, and they stop as the mowers come nearer. */
import type { Tune } from "../../shell/sound/music/tune";

const MELODY = `
  G4 . . A4 Bb4 . D5 . | C#5 D5 . . Bb4 . . .   | G4 . . Bb4 Db5 . Eb5 . | D5 - - C5 A4 . . .   |
  G4 . . A4 Bb4 . D5 . | Eb5 . . D5 C5 . G4 .   | A4 . C#5 . E5 . G5 .   | F#5 - - D5 . . . .   |
  G4 . . A4 Bb4 . D5 . | C#5 D5 . . B4 . F5 .   | Eb5 . . D5 C5 . G5 .   | Ab5 - - Eb5 C5 . . . |
  D5 . Bb4 . G4 . . Bb4 | Db5 . Bb4 . C5 . F#4 . | G4 . . D4 G4 . . .    | .                    |
  G5 - - - - - D5 Eb5  | F5 - - - D5 - . .      | Eb5 - - - - - A4 C5    | D5 - - - Bb4 - . .   |
  G4 . Bb4 . D5 . . .  | G4 . Bb4 . Db5 . E5 .  | Eb5 - - - C5 - A4 -    | F#4 . A4 . D5 . . .`;

export const music: Tune = {
  tempo: [92, 128],
  swing: 0.64,
  chords: `
    Gm     | Gm | Eb7 | D7 | Gm     | Cm     | A7    | D7 |
    Gm     | G7 | Cm  | Ab | Gm     | Eb7 D7 | Gm    | Gm |
    Ebmaj7 | Bb | Cm6 | Gm | Ebmaj7 | Edim7  | Am7b5 | D7`,
  parts: [
    { instrument: "clarinet", bars: MELODY, level: -1, pan: 0.15, verses: "x..." },
    { instrument: "xylophone", bars: MELODY, level: 0, pan: 0.15, verses: "..x." },
    {
      instrument: "pizzicato",
      bars: "a . b . c . . . | . . . c b . a .",
      lowest: "G4",
      level: -2,
      pan: 0.3,
      verses: ".x..",
    },
    {
      instrument: "vibes",
      bars: ". . . c - - . . | . . b - a - - .",
      lowest: "Bb4",
      level: -4,
      pan: 0.3,
      verses: "...x",
    },
    { instrument: "bass", bars: "1 . . . 5 . . . | 1 . . . 1 . . ^", lowest: "F2", level: 0, until: 0.45 },
    { instrument: "pizzicato", bars: ". * . * | . * . * | . * . * | . * . .", lowest: "G3", level: -4, pan: -0.3 },
    { instrument: "brush", bars: ". x . x", level: -14, pan: -0.1 },
    {
      instrument: "cricket",
      bars: ". . . o . x . . | . | . x . . . . . . | . | . | . . . . . x . o",
      level: -14,
      pan: 0.6,
      until: 0.45,
    },
    { instrument: "hat", bars: "x . x o x . x o", level: -18, pan: 0.35, from: 0.2 },
    { instrument: "bass", bars: "1 . 3 . 5 . 3 . | 1 . 5 . 1 . 5 ^", lowest: "F2", level: 0, from: 0.45 },
    { instrument: "kick", bars: "x . . o x . . .", level: -7, from: 0.45 },
    { instrument: "motor", bars: "1 1", lowest: "D2", level: -12, pan: -0.4, from: 0.6 },
    { instrument: "strings", bars: "* *", lowest: "D4", level: -10, from: 0.75 },
    { instrument: "drum", bars: "G2 . . G2 D3 . G2 . | G2 . . G2 D3 D3 G2 D3", level: -7, pan: 0.2, from: 0.75 },
    { instrument: "snare", bars: ". . x . . o x o", level: -12, from: 0.88 },
  ],
};
