/** The lobby and the results: a late-night lounge band in F, quiet enough to talk over. */
import type { Tune } from "./tune";

const CLOSE = "Fmaj7 | F7 | Bbmaj7 | Bbm6 | Am7 D7 | Gm7 C7 | F6 | F6";
const CLOSING_MELODY = `
  . A4 C5 E5 - - C5 -     | Eb5 - - A4 - - . .     | . D5 F5 A5 - - F5 - | G5 - - Db5 - - . . |
  C5 - E5 G5 F#5 - D5 C5  | Bb4 - D5 F5 E5 - C5 G4 | A4 - G4 F4 - - - -  | .`;
const MELODY = `
  . A4 C5 E5 - - C5 -     | D5 - - A4 - - . .      | . Bb4 D5 F5 - - D5 -    | E5 - - G4 - - . . |
  . C5 E5 G5 - - E5 -     | F#5 - D5 C5 - - A4 -   | Bb4 - D5 F5 - D5 Bb4 A4 | G4 - - - - - . .  |
  ${CLOSING_MELODY} |
  G5 - - - E5 - D5 Bb4    | C#5 - - E5 - - . .     | F5 - - - D5 - C5 A4     | C5 - - D5 - - . . |
  F5 - - - D5 - B4 G4     | A4 - B4 D5 - - . .     | D5 - - F5 - - D5 Bb4    | C5 - - - . . . .  |
  ${CLOSING_MELODY}`;

export const music: Tune = {
  tempo: [108, 108],
  swing: 0.63,
  chords: `
    Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 | C7 | ${CLOSE} |
    Em7b5 | A7 | Dm7 | Dm7 | G7 | G7 | Gm7 | C7 | ${CLOSE}`,
  parts: [
    { instrument: "vibes", bars: MELODY, level: 0, pan: 0.15, verses: "x..." },
    { instrument: "flute", bars: MELODY, level: -2, pan: 0.15, verses: "..x." },
    {
      instrument: "guitar",
      bars: ". a b c - - . . | . | . c b a - - . . | . . . . . b d -",
      lowest: "G4",
      level: -3,
      pan: 0.3,
      verses: ".x..",
    },
    {
      instrument: "musicBox",
      bars: ". | . . . c d . b . | . | . . e d c . . .",
      lowest: "A4",
      level: -6,
      pan: 0.3,
      verses: "...x",
    },
    { instrument: "keys", bars: "* - - . . . * . | . * - . . * - .", lowest: "F3", level: -4, pan: -0.3 },
    { instrument: "strings", bars: "* *", lowest: "A3", level: -12, verses: "..xx" },
    { instrument: "bass", bars: "1 - - . 1 - 5 . | 1 - - 1 5 - - .", lowest: "E2", level: -2, verses: "x..x" },
    { instrument: "bass", bars: "1 3 1 5 | 1 5 8 5 | 1 3 5 3 | 1 3 5 ^", lowest: "E2", level: -3, verses: ".xx." },
    { instrument: "brush", bars: "o x o x", level: -13, pan: -0.15 },
    { instrument: "hat", bars: "x . x o x . x o", level: -18, pan: 0.35, verses: ".xx." },
    { instrument: "kick", bars: "x . . . o . . . | x . . o o . . .", level: -9 },
  ],
};
