import { expect, test } from "vitest";
import { dailyResult } from "../src/games/runaway-robot/puzzle/ending";
import { pencilOf } from "../src/games/runaway-robot/puzzle/pencil";
import { inWords } from "../src/games/runaway-robot/puzzle/reasons.en";
import { cluesAfter } from "../src/games/runaway-robot/puzzle/steps";
import { keepProgress, next, nextPreset, recordOf } from "../src/games/runaway-robot/solo/record";

const red = { helper: 1, allows: [1, 5, 9, 13, 17] };
const reference = { tiles: [{ asks: "colour", answers: [{ ...red, facts: [{ type: "colour", colours: ["red"] }] }] }] };
const narrowed = { type: "narrowed", tile: 1, clues: [red], taken: [], above: null, below: null, uses: [] };
const note = (tile: number, ...numbers: number[]) => ({ tile, numbers });

function finished(preset: string | null, won: boolean, puzzle?: object) {
  return { preset, outcome: { winners: won ? [0] : [] }, view: { puzzle, log: [] } } as never;
}

test.each([
  [{ ...narrowed, fits: [5], notes: [note(1, 5)] }, "B is red, which leaves only 5."],
  [
    { ...narrowed, fits: [1, 5, 9], taken: [9], above: { tile: 0, number: 3, known: false }, notes: [note(1, 5)] },
    "B is red, which leaves 1, 5 or 9. It is larger than A, which is at least 3. Robot 9 is taken. So B is 5.",
  ],
  [
    { type: "supposed", tile: 0, number: 4, forced: [note(2, 7)], stuck: 3, notes: [note(0, 2)] },
    "If A were 4, C would be 7 and nothing would fit D. So A is 2.",
  ],
  [{ type: "leftover", uses: [2, 3] }, "One robot isn’t taken, and can’t be C or D. That is the Runaway."],
])("a step is said in plain words: %#", (step, sentence) => {
  expect(inWords(step as never, reference as never)).toBe(sentence);
});

test("the chain's board shows the answer to the right question, and not to the player's wrong one", () => {
  const view = { hand: [], log: [{ type: "placed", helper: 1 }], rows: [[{ clues: [red] }, { clues: [] }]] } as never;
  expect(cluesAfter(view, [])).toEqual([[], []]);
  expect(cluesAfter(view, [narrowed as never])).toEqual([[], [red]]);
});

test("a hint about tiles that share their numbers pencils them in, and crosses those robots out", () => {
  const notes: Record<string, string | null> = { crossed: "9" };
  const given = { view: { rows: [[{}, {}]] }, puzzle: { missing: [3, 9, 13] }, notes };
  const pencil = () => pencilOf({ ...given, note: (key: string, to: string) => (notes[key] = to) } as never);
  pencil().follow({ type: "grouped", numbers: [3, 13], notes: [note(0, 3, 13), note(1, 3, 13)], uses: [] });
  pencil().toggle(1, 3);
  expect(pencil()).toMatchObject({ onTiles: [[3, 13], [13]], crossedOut: [3, 9, 13] });
});

test("Play now climbs a level with each win, and stays after a loss", () => {
  const climb = [false, true, true, false, true, true].map((won) => {
    const match = finished(next().start.preset ?? "", won);
    keepProgress(match);
    expect(nextPreset(match)?.preset).toBe(next().start.preset);
    return next().start.preset;
  });
  expect(climb).toEqual(["easy", "simple", "standard", "standard", "expert", "expert"]);
});

test("the record counts new puzzles, and marks those that took hints", () => {
  keepProgress(finished("puzzle-hard", true, { grade: "hard", hints: [] }));
  keepProgress(finished("puzzle-hard", true, { grade: "hard", hints: [{}] }));
  keepProgress(finished("puzzle-hard", false, { grade: "hard", hints: [] }));
  keepProgress(finished(null, true, { grade: "hard", hints: [] }));
  expect(recordOf("hard")).toEqual({ tried: 3, solved: 2, unaided: 1 });
});

test("the lines to share tell only how it went", () => {
  const puzzle = { grade: "medium", missing: [4, 7], hints: [narrowed, narrowed], miss: null };
  expect(dailyResult(finished("daily", false, puzzle))).toEqual({
    solved: false,
    gaveAway: true,
    lines: ["Medium: It got away, 2 hints", "🟨🟨❌"],
  });
});
