import type { VNode } from "preact";
import { expect, test } from "vitest";
import type { AnyGame } from "../src/shell/games";
import { beatAt, TABLE_SECONDS } from "../src/shell/show/beats";
import { comparison } from "../src/shell/show/comparison";
import type { RoomView } from "../src/shell/types.gen";
import { withoutNameMarks } from "../src/shell/wording";

/** Each table has two seats, and so many winners. */
function compared(winners: number[], late: number[], contest = false) {
  const tables = winners.map((count, number) => ({
    name: `T${number}`,
    players: ["a", "b"],
    bots: 0,
    phase: "over",
    result: { winners: ["Ada", "Ben"].slice(0, count), place: contest ? 3 - count : null },
  }));
  return comparison({ tables } as RoomView, {} as AnyGame, late);
}

const lines = (...given: Parameters<typeof compared>) => compared(...given).map(({ says }) => withoutNameMarks(says));

test.each([[[4]], [[0, 2]], [[0, 1, 2, 3, 4]]])("tables %j stay face down while they have their endings", (late) => {
  const beats = compared([2, 0, 2, 0, 2], late);
  const up = (seconds: number) =>
    (beatAt(beats, seconds)?.beat.picture as VNode<{ up: number[] }> | undefined)?.props.up;
  expect(up(TABLE_SECONDS - 0.01)).toEqual([0, 1, 2, 3, 4].filter((table) => !late.includes(table)));
  expect(up(TABLE_SECONDS + 0.01)).toHaveLength(5);
});

test("tables that win or lose as one are counted, and a contest names its best", () => {
  expect(lines([2, 0], [1]).slice(1)).toEqual(["T0 won.", "And T1?", "Good try, T1!", "1 of the 2 tables won!"]);
  expect(lines([2, 0], [1], true).pop()).toBe("T0 did it best!");
});

test("tables that are turned over together are told kindly, the winners first", () => {
  expect(lines([0, 2, 0], [0, 1, 2])).toContain("T1 won. Good try, T0 and T2!");
});

test("where players compete within a table, its winner is named and tables are not counted", () => {
  expect(lines([1, 1], [1]).slice(1)).toEqual(["T0: Ada won", "And T1?", "T1: Ada won"]);
});
