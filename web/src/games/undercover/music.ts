/** A garden party's bossa nova, in G. In the middle a spy's guitar strolls through it, in E minor. */
import type { Tune } from "../../shell/sound/music/tune";

const rest = (bars: number) => Array(bars).fill(".").join("|");

const PARTY = `
  B4 - - D5 - - F#5 -  | E5 - - D5 - - . .     | C5 - - Eb5 - - A5 - | G5 - - Eb5 - - . . |
  F#5 - - D5 - - B4 -  | G#4 - B4 D5 - - F5 E5 | C5 - - E5 - - G5 -  | F#5 - - - - - . .  |
  B4 - - D5 - - F#5 -  | F5 - - D5 - - . .     | E5 - - G5 - - B5 -  | A5 - - Eb5 - - . . |
  F#5 - - D5 E5 - - B4 | E5 - - C5 D5 - - A4   | G4 - - - - - . .    | . | ${rest(8)}`;
const SPY = `${rest(15)} | . . B3 . D#4 . F#4 . |
  E4 . G4 A4 Bb4 B4 . . | C#5 - - B4 - - G4 . | E4 . G4 A4 Bb4 - G4 .  | F#4 - - D#4 - - B3 . |
  E4 . G4 A4 Bb4 B4 . . | C#5 - - E5 - - G5 . | E5 - - C5 Db5 - - Bb4  | A4 - - F#4 - - D4 .`;

export const music: Tune = {
  tempo: [122, 154],
  chords: `
    Gmaj7 | Gmaj7 | Cm6   | Cm6 | Bm7    | E7     | Am7     | D7 |
    Gmaj7 | G7    | Cmaj7 | F7  | Bm7 E7 | Am7 D7 | G6      | B7 |
    Em    | Em6   | C7    | B7  | Em     | A7     | Am7 Eb7 | D7`,
  parts: [
    { instrument: "flute", bars: PARTY, level: -2, pan: 0.2, verses: "x..." },
    { instrument: "vibes", bars: PARTY, level: -1, pan: 0.2, verses: "..x." },
    {
      instrument: "xylophone",
      bars: ". . a b . c . . | d . . c . . . . | . | . . . c . b a .",
      lowest: "B4",
      level: -5,
      pan: 0.3,
      verses: ".x..",
    },
    {
      instrument: "flute",
      bars: "c - - - b - - . | a - - . . . . .",
      lowest: "B4",
      level: -6,
      pan: 0.3,
      verses: "...x",
    },
    { instrument: "twang", bars: SPY, level: -1, pan: 0.1 },
    { instrument: "guitar", bars: "* - * - . * - . | . * - * . * - .", lowest: "G3", level: -5, pan: -0.35 },
    { instrument: "bass", bars: "1 - - 1 1 - - 5 | 1 - - 5 1 - - .", lowest: "E2", level: -3, until: 0.7 },
    { instrument: "shaker", bars: "x o x x x o x x", level: -19, pan: 0.4 },
    { instrument: "block", bars: "x . . x . . x . | . . x . . x . .", lowest: "D6", level: -11, pan: -0.2 },
    { instrument: "kick", bars: "x . . o x . . o", level: -8, from: 0.25 },
    { instrument: "drum", bars: ". . D4 D4 . . G3 G3 | . D4 . D4 . G3 G3 .", level: -11, pan: 0.35, from: 0.45 },
    { instrument: "strings", bars: "* *", lowest: "D4", level: -12, from: 0.55 },
    { instrument: "bass", bars: "1 1 5 1 1 1 8 5", lowest: "E2", level: -4, from: 0.7 },
    { instrument: "snare", bars: ". . x . . . x . | . . x . . o x o", level: -12, from: 0.7 },
    { instrument: "twang", bars: "* . . * . . . . | . . * . . * . .", lowest: "E4", level: -8, pan: 0.3, from: 0.85 },
    { instrument: "hat", bars: "x o o o x o o o x o o o x o x o", level: -18, pan: -0.4, from: 0.85 },
  ],
};
