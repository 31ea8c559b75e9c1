import { expect, test } from "vitest";
import { type Beat, beatAt, paced } from "../src/shell/show/beats";
import { momentsAfter, NO_MOMENTS, skipped } from "../src/shell/show/moments";
import type { StateFrame } from "../src/shell/types.gen";

const beat = (seconds: number, alone = 0): Beat => ({ says: `${seconds}`, picture: null, seconds, alone });
const lengths = (beats: Beat[]) => beats.map(({ seconds }) => seconds);

test("an ending is stretched to 8 seconds, or squeezed to under 20", () => {
  expect(lengths(paced([beat(1), beat(3)], "room"))).toEqual([2, 6]);
  expect(lengths(paced([beat(4), beat(6)], "room"))).toEqual([4, 6]);
  expect(lengths(paced([beat(19), beat(19)], "room"))).toEqual([9.5, 9.5]);
  expect(lengths(paced([beat(19), beat(19)], "table"))).toEqual([6, 6]);
});

test("alone, only the beats that are meant for it play, in under 3 seconds", () => {
  expect(lengths(paced([beat(5), beat(5, 3), beat(5, 3)], "alone"))).toEqual([1.35, 1.35]);
  expect(paced([beat(5)], "alone")).toEqual([]);
});

test("a phone that waits for the TV shows the first beat meanwhile", () => {
  const beats = [beat(2), beat(3)];
  expect([-0.5, 1.9, 2, 4.9, 5].map((seconds) => beatAt(beats, seconds)?.number)).toEqual([0, 0, 1, 1, undefined]);
  expect(beatAt(beats, -0.5)?.left).toBe(2.5);
});

function frame(phase: string, match = 1, tables: string[] = [], following: number | null = null) {
  const room = { phase, match_number: match, tables: tables.map((each) => ({ phase: each })), grouping: { round: 1 } };
  return { room, table: null, following } as StateFrame;
}

/** Each frame comes one second after the last. */
function seen(...frames: StateFrame[]) {
  return frames
    .slice(1)
    .reduce((moments, next, index) => momentsAfter(moments, frames[index] as StateFrame, next, index + 1), NO_MOMENTS);
}

test("a page knows when a match opened and ended, whatever comes after", () => {
  expect(seen(frame("lobby", 0), frame("playing"), frame("playing"), frame("over"), frame("over"))).toMatchObject({
    opened: 1,
    ended: 3,
  });
});

test("a page that arrives after the end has no ending to play", () => {
  expect(seen(frame("over"), frame("over")).ended).toBeUndefined();
});

test("a rematch opens afresh", () => {
  expect(seen(frame("playing"), frame("over"), frame("playing", 2))).toEqual({ ...NO_MOMENTS, opened: 2 });
});

test("a round ends with its last table, and only once", () => {
  const [both, one] = [frame("playing", 1, ["playing", "playing"]), frame("playing", 1, ["over", "playing"])];
  const none = frame("over", 1, ["over", "over"]);
  expect(seen(both, one, none)).toMatchObject({ tablesEnded: { 0: 1, 1: 2 }, roundEnded: 2 });
  expect(seen(both, one, none, one, none).roundEnded).toBe(2);
  expect(momentsAfter(skipped(seen(both, one, none)), one, none, 9).roundEnded).toBe(-Infinity);
});

test("turning to a table during its ending joins that ending", () => {
  const one = ["over", "playing"];
  expect(
    seen(frame("playing", 1, ["playing", "playing"]), frame("playing", 1, one), frame("over", 1, one, 0)).ended,
  ).toBe(1);
});
