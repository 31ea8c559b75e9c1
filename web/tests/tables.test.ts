import { describe, expect, test } from "vitest";
import type { AnyGame } from "../src/shell/games";
import { dividesPeople, proposal } from "../src/shell/tables/grouping";
import { tableColours } from "../src/shell/tables/tableColours";
import { tableLine } from "../src/shell/tables/tableLine";
import { tables } from "../src/shell/tables/words.en";
import type { Grouping, RoomView, TableView } from "../src/shell/types.gen";
import { withoutNameMarks } from "../src/shell/wording";

test.each([
  [[4, 4], 0, {}, "8 people: two tables of four"],
  [[4, 3], 0, {}, "7 people: two tables of three or four"],
  [[5, 2, 3], 0, {}, "10 people: three tables of two to five"],
  [Array(25).fill(4), 0, {}, "100 people: 25 tables of four"],
  [[2, 2, 2, 2], 1, { pairs: "interviews" }, "9 people: four interviews"],
  [[6, 6], 0, { pairs: "interviews" }, "12 people: two tables of six"],
])("the split %j with %i left over is put into words", (sizes, left_over, card, words) => {
  expect(tables.split({ sizes, left_over }, card)).toBe(words);
});

test("places are written as ordinals", () => {
  expect([1, 2, 3, 4, 11, 12, 21, 23].map(tables.place).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 23rd");
});

describe("the lobby's proposal", () => {
  const room = (grouping: object | null, overflow = "turns") => ({ overflow, grouping }) as RoomView;

  test("it is made while the host has not chosen", () => {
    expect(proposal(room({ sizes: [4, 4], chosen: false }))?.sizes).toEqual([4, 4]);
  });

  test("there is none for a small group, for one table, or after a choice", () => {
    expect(proposal(room(null))).toBeUndefined();
    expect(proposal(room({ sizes: [2], chosen: false }))).toBeUndefined();
    expect(proposal(room({ sizes: [4, 4], chosen: true }))).toBeUndefined();
  });
});

test("one table that seats everyone is no split to tell of", () => {
  const divides = (sizes: number[], left_over = 0) => dividesPeople({ sizes, left_over } as Grouping);
  expect([divides([1]), divides([4]), divides([2], 1), divides([2, 2])]).toEqual([false, false, true, true]);
});

describe("a table's line", () => {
  const result = { winners: ["Ada", "Ben"], reason: "caught" };
  const worded = { progressLine: ({ stage }) => `At ${stage}`, resultLine: ({ reason }) => reason } as AnyGame;
  const line = (table: object, game = worded) => withoutNameMarks(tableLine(table as TableView, game));

  test("it is in the game's words", () => {
    expect(line({ phase: "playing", progress: { stage: "guessing" } })).toBe("At guessing");
    expect(line({ phase: "over", result })).toBe("caught");
  });

  test("a pause comes first, and a result that is held back says nothing", () => {
    expect(line({ phase: "playing", paused: true, progress: { stage: "guessing" } })).toBe("Paused");
    expect(line({ phase: "over", result: null })).toBe("Finished");
  });

  test("a game without words of its own still has one", () => {
    expect(line({ phase: "playing", progress: { stage: "playing" } }, {} as AnyGame)).toBe("Playing");
    expect(line({ phase: "over", result }, {} as AnyGame)).toBe("Ada and Ben won");
  });
});

test("a table's name is black on a pale colour, and white on a dark one", () => {
  const inks = ["#ffd400", "#777777", "#747474", "#1d3fbf"].map((colour) => tableColours({ colour })["--on-table"]);
  expect(inks).toEqual(["#000", "#000", "#fff", "#fff"]);
});
