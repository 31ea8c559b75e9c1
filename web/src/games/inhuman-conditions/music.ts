/** A waiting room at the Ministry, in D minor: a clock, a typist down the corridor, and now and then a stamp. */
import type { Music } from "../../shell/sound/music/tune";
import type { Types } from "./types.gen";

const MELODY = `
  A4 - - - - - D5 E5    | F5 - - - E5 - C#5 - | A4 - - - - - C5 D5  | F5 - - - D5 - B4 -  |
  A4 - - - D5 - F5 -    | E5 - - - D5 - Bb4 - | D5 - - - - - E5 -   | C#5 - - - - - . .   |
  A5 - - - F5 - D5 -    | Db5 - - - F5 - - -  | A5 - - - F5 - D5 -  | C5 - - - Ab4 - - -  |
  G4 - Bb4 - D5 - - -   | D5 - Bb4 - G4 - - - | E5 - - - G4 - C#5 - | D5 - - - - - . .    |
  . . G5 - Bb5 - A5 G5  | F5 - - - - - . .    | . . D5 - G5 - F5 E5 | A4 - - - - - . .    |
  . . Eb5 - G5 - F5 Eb5 | D5 - - - F5 - - -   | G5 - - - E5 - Bb4 - | A4 - - - C#5 - E5 -`;
const TYPING = `
  . | . . . . . . . . x o x . x o o . | . | x o x x . o x . . . . . . . . . |
  . . . . x o x o x . . . . . . . | . | . . . . . . x o x . x x o . . . | .`;

export const music: Music<Types["options"]> = {
  isSpoken: (options) => options.talk === "voice",
  tempo: [76, 108],
  chords: `
    Dm | Dmmaj7 | Dm7 | Dm6 | Bbmaj7 | Gm6 | Asus4 | A7 |
    Dm | Bbm    | Dm  | Fm  | Ebmaj7 | Gm  | A7    | Dm |
    Gm | Dm     | Gm  | Dm  | Eb     | Bb  | Em7b5 | A7`,
  parts: [
    { instrument: "vibes", bars: MELODY, level: -1, pan: 0.15, verses: "x.." },
    { instrument: "clarinet", bars: MELODY, level: -4, pan: 0.15, verses: "..x" },
    {
      instrument: "musicBox",
      bars: ". . c . . . . . | . . . b . . d .",
      lowest: "A4",
      level: -5,
      pan: 0.3,
      verses: ".x.",
    },
    { instrument: "keys", bars: "a c b c a c b c", lowest: "F3", level: -7, pan: -0.3, until: 0.8 },
    { instrument: "strings", bars: "*", lowest: "A3", level: -10 },
    { instrument: "bass", bars: "1 - - - - - . 1", lowest: "D2", level: -2, until: 0.5 },
    { instrument: "block", bars: "D6 A5 D6 A5", level: -15, pan: 0.45, until: 0.8 },
    { instrument: "typewriter", bars: TYPING, level: -12, pan: -0.5 },
    { instrument: "stamp", bars: "x | . | . | .", level: -1 },
    { instrument: "kick", bars: "x o . . . . . . x o . . . . . .", level: -6, from: 0.3 },
    { instrument: "bass", bars: "1 . 1 . 1 . 1 . 1 . 1 . 1 . 8 .", lowest: "D2", level: -2, from: 0.5 },
    { instrument: "snare", bars: ". . . . x . . . . . . . x . o o", level: -15, from: 0.65 },
    { instrument: "keys", bars: "a c b c a c b c a c b c a c d c", lowest: "F3", level: -7, pan: -0.3, from: 0.8 },
    { instrument: "block", bars: "D6 A5 D6 A5 D6 A5 D6 A5", level: -11, pan: 0.45, from: 0.8 },
    { instrument: "strings", bars: "c", lowest: "D5", level: -11, pan: 0.2, from: 0.8 },
  ],
};
