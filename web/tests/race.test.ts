import { expect, test } from "vitest";
import { howFar } from "../src/games/inhuman-conditions/howFar";
import { distance, moodAt } from "../src/shell/tv/race/lanes";
import type { PlayerView, Progress, TableView } from "../src/shell/types.gen";

const playing = (progress: Progress) => ({ phase: "playing", progress, result: null }) as TableView;
const over = (winners?: string[]) => ({ phase: "over", progress: null, result: winners && { winners } }) as TableView;
const ADA = { name: "Ada", connected: true } as PlayerView;

function expectToRise(distances: number[]) {
  for (const [step, far] of distances.slice(1).entries()) expect(far).toBeGreaterThan(distances[step] ?? 1);
  expect(Math.max(...distances)).toBeLessThanOrEqual(1);
}

test("a table's place is the share of its game that it has played", () => {
  expect([0, 3, 12, 13].map((done) => distance(playing({ stage: "asking", done, total: 12 }), {}))).toEqual([
    0, 0.25, 1, 1,
  ]);
});

test("in a game with no last round, each round moves a table on", () => {
  expectToRise([0, 1, 2, 30, 31].map((done) => distance(playing({ stage: "sneaking", done, total: null }), {})));
});

test("a debate moves on from stage to stage, though each counts from nought", () => {
  const speeches = ["introductions", "spotlight", "closing"].flatMap((stage) =>
    [0, 1, 2].map((done) => ({ stage, done, total: 3 })),
  );
  const stages = [{ stage: "paperwork" }, ...speeches, { stage: "vote" }, { stage: "verdict" }];
  expectToRise(stages.map((progress) => distance(playing(progress), { howFar })));
});

test("a finished table tells how it did only once its result is public", () => {
  const tables = [over(), over(["Ada"]), over([])];
  expect(tables.map((table) => distance(table, {}))).toEqual([1, 1, 1]);
  expect(tables.map((table) => moodAt(table, ADA))).toEqual(["calm", "happy", "calm"]);
});

test("a robot sleeps while its table is paused or its player is away", () => {
  const table = playing({ stage: "asking" });
  expect(moodAt(table, ADA)).toBe("thinking");
  expect(moodAt({ ...table, paused: true }, ADA)).toBe("asleep");
  expect(moodAt(table, { ...ADA, connected: false })).toBe("asleep");
});
