/** The sounds that all games share. Those with a tune are in F, as the lobby's music is. */
import { type Effect, run, type Tone } from "./effect";

const [F3, A3, C4, F4, G4, A4, C5, D5, F5, G5, A5, C6, F6] = [
  174.6, 220, 261.6, 349.2, 392, 440, 523.3, 587.3, 698.5, 784, 880, 1046.5, 1396.9,
];

function brass(pitches: number[], at: number, seconds: number): Tone[] {
  const like = { wave: "saw", at, seconds, swell: 0.02, hold: seconds * 0.4, level: 0.4 } as const;
  return run(pitches, 0.004, { ...like, wobble: 5.5, depth: 0.08 });
}

const cymbal = (at: number): Tone => ({ wave: "noise", pitch: 7000, at, seconds: 1.2, level: 0.22 });
const drum = (at: number): Tone => ({ wave: "sine", pitch: 150, to: 55, at, seconds: 0.3, level: 0.9 });

const ROLL = 40;
const roll = Array.from({ length: ROLL }, (_, stroke): Tone[] => {
  const like = { at: stroke * 0.048, level: (0.3 + (0.7 * stroke) / ROLL) * (stroke % 2 ? 0.8 : 1) };
  return [
    { ...like, wave: "noise", pitch: 2200, seconds: 0.11 },
    { ...like, wave: "sine", pitch: 200, to: 170, seconds: 0.06 },
  ];
}).flat();

export const sounds = {
  title: {
    kind: "fanfare",
    tones: [
      ...run([C5, F5, A5, G5], 0.11, { wave: "bell", seconds: 0.5, level: 0.7 }),
      { wave: "bell", pitch: C6, at: 0.5, seconds: 1.2 },
      ...brass([F3, C4, A4], 0.5, 0.9),
      drum(0.5),
    ],
  },
  turnOver: {
    kind: "move",
    tones: [
      { wave: "noise", pitch: 900, to: 3200, seconds: 0.13, swell: 0.09, level: 0.5 },
      { wave: "pluck", pitch: C5, at: 0.11, seconds: 0.16 },
    ],
  },
  drumRoll: { kind: "news", tones: roll },
  won: {
    kind: "fanfare",
    tones: [
      ...brass([C4, F4, A4], 0, 0.14),
      ...brass([F4, A4, C5], 0.15, 0.14),
      ...brass([F4, 466.2, D5], 0.3, 0.26),
      ...brass([F3, A4, C5, F5], 0.6, 1.1),
      ...run([F5, A5, C6, F6], 0.07, { wave: "bell", at: 0.6, seconds: 0.9, level: 0.3 }),
      drum(0.6),
      cymbal(0.6),
    ],
  },
  lost: {
    kind: "fanfare",
    tones: [
      ...run([C5, 415.3, G4], 0.24, { wave: "triangle", seconds: 0.3, hold: 0.1 }),
      { wave: "triangle", pitch: F4, to: 311, at: 0.72, seconds: 1, hold: 0.35, wobble: 6 },
      ...brass([F3, 207.7], 0.72, 0.9),
    ],
  },
  yourTurn: { kind: "news", tones: run([C5, F5, C6], 0.09, { wave: "bell", seconds: 0.55 }) },
  joined: {
    kind: "move",
    tones: [
      { wave: "sine", pitch: C4, to: C6, seconds: 0.09, hold: 0.04, level: 0.6 },
      ...run([A5, C6], 0.08, { wave: "pluck", at: 0.08, seconds: 0.3 }),
    ],
  },
  left: { kind: "move", tones: run([C5, F4], 0.12, { wave: "pluck", seconds: 0.3 }) },
  chat: { kind: "tick", tones: run([G5, C6], 0.06, { wave: "sine", seconds: 0.11 }) },
  paused: { kind: "move", tones: [{ wave: "triangle", pitch: C5, to: F3, seconds: 0.5, hold: 0.2 }] },
  resumed: {
    kind: "move",
    tones: [
      { wave: "triangle", pitch: F3, to: C5, seconds: 0.26, swell: 0.2 },
      { wave: "bell", pitch: F5, at: 0.24, seconds: 0.4 },
    ],
  },
  hurry: {
    kind: "move",
    tones: [
      { wave: "sine", pitch: C6, seconds: 0.09 },
      { wave: "noise", pitch: 2500, seconds: 0.02, level: 0.4 },
    ],
  },
  timeUp: { kind: "news", tones: run([A4, A4, A3], 0.13, { wave: "square", seconds: 0.16, hold: 0.06 }) },
  refused: { kind: "move", tones: run([233, 196], 0.1, { wave: "square", seconds: 0.11, hold: 0.04 }) },
  slide: { kind: "tick", tones: [{ wave: "noise", pitch: 1200, to: 3600, seconds: 0.2, swell: 0.1 }] },
  volume: { kind: "move", tones: [{ wave: "pluck", pitch: F5, seconds: 0.2 }] },
} satisfies Record<string, Effect>;
