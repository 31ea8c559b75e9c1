import type { VNode } from "preact";
import { expect, test } from "vitest";
import { beats } from "../src/games/runaway-robot/ending/beats";
import { tension } from "../src/games/runaway-robot/progress";
import { lessonOf } from "../src/games/runaway-robot/Result";
import { layoutOf, WIDTH } from "../src/games/runaway-robot/stage/layout";
import { newsIn } from "../src/games/runaway-robot/stage/news";
import { resultLine } from "../src/games/runaway-robot/tables.en";
import type { Ended, Move, Scene } from "../src/games/runaway-robot/types";
import { type Beat, paced } from "../src/shell/show/beats";
import type { TableResult } from "../src/shell/types.gen";
import { withoutNameMarks } from "../src/shell/wording";

const NAMES = ["Ada", "Ben", "Cy", "Di", "Eve"];
const reference = { tiles: Array.from({ length: 20 }, (_, index) => ({ number: index + 1 })) };
const BLUNDER = { type: "declared", by: 1, seat: 0, slot: 0, number: 3, right: false };

function ended(runaway: number, guesses: (number | null)[], watchers: number[] = []): Ended {
  const won = guesses.filter((guess) => guess === runaway).length >= 2;
  return {
    view: {
      needed: 2,
      rows: [[{ number: 1 }]],
      laid_out: [20],
      log: guesses[0] ? [] : [BLUNDER],
      reveal: { runaway, guesses },
    },
    reference,
    seats: guesses.map((_, seat) => ({ name: NAMES[seat] })),
    outcome: { winners: won ? [0] : [] },
    predictions: watchers.map((choice, index) => ({ name: `W${index}`, choice: `${choice}` })),
  } as unknown as Ended;
}

const lines = (some: Beat[]) => some.map(({ says }) => withoutNameMarks(says));
const length = (some: Beat[]) => some.reduce((sum, { seconds }) => sum + seconds, 0);

test.each([
  [[7, 7, 9], 6],
  [[null, null], 5],
])("until the Runaway turns, an ending of %j is the same whoever ran away", (guesses, count) => {
  const [one, other] = [7, 9].map((runaway) =>
    paced(beats(ended(runaway, guesses, [9, 7, 7])), "table").map((beat) => ({
      ...beat,
      picture: (beat.picture as VNode).props,
    })),
  );
  expect(one?.slice(0, count)).toEqual(other?.slice(0, count));
  expect(one?.[count - 1]?.says).toBe("And the Runaway is…");
  expect(one?.[count]).not.toEqual(other?.[count]);
});

test("a catch names each friend, and the watchers who were right", () => {
  expect(lines(beats(ended(7, [7, 9, 7], [4, 7])))).toEqual([
    "The guesses are in. Who ran away?",
    "Ada says 7.",
    "Ben says 9.",
    "Cy says 7 too.",
    "The watchers say 4 or 7.",
    "And the Runaway is…",
    "Robot 7!",
    "Ada and Cy were right. W1, watching, got it too!",
    "Robot 7 is caught. You all win!",
  ]);
});

test.each([
  [[1, 7], "Psst, Ada: you were holding 1 yourself. It happens!"],
  [[7, 20], "Psst, Ben: 20 was face up on the table. It happens!"],
  [[1, 20, 1], "Psst, Ada and Ben: yours were right under your noses!"],
])("in %j, a guess at a robot in the guesser's sight is teased once the Runaway has turned", (guesses, line) => {
  const all = lines(beats(ended(7, guesses)));
  expect(all.indexOf(line)).toBeGreaterThan(all.indexOf("Robot 7!"));
});

test("a wrong declaration turns its tile over before the Runaway's", () => {
  expect(lines(beats(ended(7, [null, null])))).toEqual([
    "Ben is sure that Ada’s 1st robot is 3.",
    "If that is wrong, you all lose…",
    "Wrong! Ada’s 1st robot is 1, not 3.",
    "And the Runaway is…",
    "Robot 7!",
    "Robot 7 gets away, and you all lose.",
  ]);
});

test.each([[[7, 7]], [[5, 2, 3, 4, 7]], [[null, null]]])(
  "an ending of %j is hardly squeezed, and is short alone",
  (guesses) => {
    const all = beats(ended(7, guesses, [7]));
    expect(length(paced(all, "room")) / length(all)).toBeGreaterThan(0.8);
    expect(lines(paced(all, "alone"))).toHaveLength(2);
    expect(lines(paced(all, "alone"))[1]).toMatch(/^Robot 7 (is caught|gets away)/);
  },
);

test.each([[[6, 6]], [[5, 4]], [[4, 3, 3]], [[3, 3, 2, 2]], [[2, 2, 2, 2, 1]]])("rows of %j fit the stage", (sizes) => {
  const { slot, benches, middleOf } = layoutOf(sizes.map((size) => Array(size).fill(0)));
  const edges = [0, ...benches.flatMap(({ left, width }) => [left, left + width]), WIDTH];
  expect(edges).toEqual([...edges].sort((a, b) => a - b));
  expect(slot).toBeGreaterThan(4.7);
  expect(middleOf({ seat: 0, slot: 0 }) - slot / 2).toBeCloseTo((benches[0]?.left ?? 0) + 0.3);
});

test("the stage acts out no move from before a reload, and only the latest of a burst", () => {
  const places = (moves: number, known: number) => newsIn(Array<Move>(moves).fill({} as Move), known).map(([at]) => at);
  expect([places(4, 4), places(5, 4), places(9, 4), places(1, 0)]).toEqual([[], [4], [7, 8], [0]]);
});

test("the tension rises with each question and each guess", () => {
  const at = (phase: string, asked: number, toAct: number[]) =>
    tension({
      view: { phase, rows: [[], []], log: Array(asked).fill({ type: "placed" }), hand_sizes: [9 - asked, 0] },
      toAct,
    } as unknown as Scene);
  const rising = [at("placing", 0, [0]), at("placing", 8, [0]), at("guessing", 9, [0, 1]), at("guessing", 9, [1])];
  expect(rising.map((each) => each.toFixed(1))).toEqual(["0.0", "0.8", "0.8", "0.9"]);
});

test.each([
  [[0, 3], "Ben’s clues still left 3 robots"],
  [[2, 3], "Ben’s clues still left 3 robots"],
  [[2, 1], "Your clues still left 2 robots"],
  [[0, 1], "Ben’s clues left only one robot"],
  [[0, 0], ""],
])("a loss with doubts of %j says whose clues fell short", (doubts, start) => {
  const lost = { ...ended(7, [7, 9]), view: { seat: 0, reveal: { doubts } } } as unknown as Ended;
  expect(withoutNameMarks(lessonOf(lost) ?? "").split(",")[0]).toBe(start);
});

test.each([
  ["caught", 0, 10, null, "Runaway caught, with no wrong guesses"],
  ["escaped", 3, 0, null, "Runaway escaped, with 3 wrong guesses"],
  ["caught", 1, 1, 2, "Runaway caught: 1 wrong guess, 1 robot not flipped"],
  ["caught", 0, 0, 1, "Runaway caught: no wrong guesses, all robots flipped"],
])("a table's result tells of flips only in a contest: %s, %i, %i", (reason, wrong, faceDown, place, line) => {
  const score = { "wrong guesses": wrong, "robots not flipped": faceDown };
  expect(resultLine({ reason, score, place } as unknown as TableResult)).toBe(line);
});
