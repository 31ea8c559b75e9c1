/** Renders every effect and every tune, and measures them. */
import { describe, expect, test } from "vitest";
import type { Effect } from "../src/shell/sound/effect";
import { barsIn, chordAt, notesOfBar, notesOfPart, secondsInBar } from "../src/shell/sound/music/score";
import type { Tune } from "../src/shell/sound/music/tune";
import { atOnce } from "../src/shell/sound/slices";
import { renderEffect } from "../src/shell/sound/synth";
import { SAMPLES_A_SECOND } from "../src/shell/sound/waves";
import { loudestMoment, meanLoudness, peakOf } from "./loudness";
import { recording } from "./recording";

/** In LUFS: an effect's loudest moment, and a tune's mean. */
const SHOULD_BE = { tick: -31, move: -25, news: -20, fanfare: -17, music: -30 };
const LEEWAY = 6;
const PHRASE = 8;

/** Returns the effects in a value, however deep, each with its path. */
function effectsIn(value: unknown, path: string): [string, Effect][] {
  if (typeof value !== "object" || value === null) throw new Error(`${path} is no effect, so it can't be measured.`);
  if ("tones" in value) return [[path, value as Effect]];
  return Object.entries(value).flatMap(([key, each]) => effectsIn(each, `${path} ${key}`));
}

const effects = Object.entries(import.meta.glob("../src/**/sounds.ts", { eager: true, import: "sounds" })).flatMap(
  ([file, sounds]) => effectsIn(sounds, file),
);
const tunes = Object.entries(import.meta.glob<Tune>("../src/**/music.ts", { eager: true, import: "music" }));

test("every game has music, and so has the lobby", () => {
  const games = Object.keys(import.meta.glob("../src/games/*/card.tsx"));
  const wanted = [...games.map((file) => file.replace("card.tsx", "music.ts")), "../src/shell/sound/music/music.ts"];
  expect(tunes.map(([file]) => file)).toEqual(wanted);
});

test("the meter reads a full sine wave of 997 Hz as the standard says it should", () => {
  const sine = Float32Array.from({ length: 48_000 }, (_, at) => Math.sin((2 * Math.PI * 997 * at) / SAMPLES_A_SECOND));
  expect(loudestMoment(sine)).toBeCloseTo(-3.01, 1);
});

test.each(effects)("%s is as loud as its kind, and neither clips nor clicks", (_, effect) => {
  const samples = atOnce(renderEffect(effect));
  expect(Math.abs(loudestMoment(samples) - SHOULD_BE[effect.kind])).toBeLessThan(LEEWAY);
  expect(peakOf(samples)).toBeLessThan(0.95);
  expect(Math.max(peakOf(samples.slice(0, 4)), peakOf(samples.slice(-64)))).toBeLessThan(0.02);
});

test.each([
  { wave: "sine", pitch: 60, seconds: 0.5 },
  { wave: "noise", pitch: 30_000, seconds: 0.03 },
  { wave: "bell", pitch: 5000, seconds: 3, level: 0.01 },
  { wave: "saw", pitch: 40, to: 4000, seconds: 0.2, swell: 1 },
] as const)("an awkward tone is levelled too: %o", (tone) => {
  const samples = atOnce(renderEffect({ kind: "move", tones: [tone] }));
  expect(Math.abs(loudestMoment(samples) - SHOULD_BE.move)).toBeLessThan(LEEWAY);
  expect(peakOf(samples.slice(-64))).toBeLessThan(0.02);
});

describe.each(tunes)("%s", (file, tune) => {
  const bars = Array.from({ length: barsIn(tune) }, (_, bar) => bar);

  test.each([
    { verse: 0, tension: 0 },
    { verse: 1, tension: 0 },
    { verse: 2, tension: 0.5 },
    { verse: 3, tension: 1 },
  ])("is as loud as music should be, and doesn't clip: %o", ({ verse, tension }) => {
    const samples = recording(tune, verse * (bars.length + PHRASE), PHRASE, tension);
    expect(Math.abs(meanLoudness(samples) - SHOULD_BE.music)).toBeLessThan(LEEWAY);
    expect(peakOf(samples)).toBeLessThan(0.95);
  });

  test("has 16 bars or more, and every part comes round with the chords", () => {
    expect(bars.length).toBeGreaterThanOrEqual(16);
    expect(tune.parts.filter((part) => bars.length % part.bars.split("|").length)).toEqual([]);
  });

  test("holds no long note that is a semitone above a note of its chord", () => {
    const bar = secondsInBar(tune, 0);
    const clashes = tune.parts
      .filter(({ instrument }) => instrument !== "block" && instrument !== "drum")
      .filter((part) => !/[xo]/.test(part.bars))
      .flatMap((part) =>
        bars.flatMap((number) =>
          notesOfPart(tune, part, number, 0).flatMap(({ note, at, seconds }) => {
            const { root, steps } = chordAt(tune, number + (at + seconds * 0.99) / bar);
            const has = (pitch: number) => steps.includes((pitch - root) % 12);
            return seconds > 0.3 * bar && !has(note) && has(note - 1) ? [`${part.instrument}, bar ${number + 1}`] : [];
          }),
        ),
      );
    expect(clashes).toEqual([]);
  });

  test.runIf(file.includes("games"))("is faster and fuller near the end", () => {
    const notes = (tension: number) => bars.flatMap((bar) => notesOfBar(tune, bar, tension)).length;
    expect(secondsInBar(tune, 1)).toBeLessThan(0.85 * secondsInBar(tune, 0));
    expect(notes(0.5)).toBeGreaterThan(notes(0));
    expect(notes(1)).toBeGreaterThan(1.5 * notes(0));
  });
});
