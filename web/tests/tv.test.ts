import { expect, test } from "vitest";
import { gridLayout } from "../src/shell/tv/gridLayout";
import { STOP_SECONDS, tourStop } from "../src/shell/tv/tour";
import { nextBox } from "../src/shell/tv/useArrows";
import type { RoomView } from "../src/shell/types.gen";

const SCREEN = { width: 1000, height: 600 };

test.each([
  [1, 1, 100],
  [2, 1, 60],
  [7, 3, 1000 / 30],
  [50, 7, 1000 / 70],
])("%i cards get %i columns, where they are largest", (count, columns, em) => {
  const layout = gridLayout(count, { width: 10, height: 5 }, SCREEN);
  expect(layout.em).toBeCloseTo(em);
  expect(layout.columns).toBe(columns);
});

test("the TV goes round the tables that are playing, and turns to an ending", () => {
  const room = (...phases: string[]) => ({ tables: phases.map((phase) => ({ phase })) }) as RoomView;
  const three = room("playing", "over", "playing");
  expect([0, 1, 2].map((stops) => tourStop(three, null, [], stops * STOP_SECONDS))).toEqual([0, 2, 0]);
  expect([tourStop(three, 0, [1], 0), tourStop(room("over", "over"), 1, [0, 1], 0)]).toEqual([1, 1]);
  expect(tourStop(room("over", "over"), 1, [], 0)).toBeNull();
  expect(tourStop(room(...Array(5).fill("playing")), null, [], 0)).toBeNull();
});

test("an arrow keeps to its row or column, crosses to what lies aside, and stops at the edge", () => {
  const at = (left: number, top: number) => ({ left, top, right: left + 10, bottom: top + 10 });
  const [from, speaker] = [at(12, 12), at(90, 90)];
  const boxes = [at(0, 0), at(12, 0), at(0, 12), from, at(40, 12), speaker];
  expect(nextBox(from, boxes, { across: 0, down: -1 })).toBe(1);
  expect(nextBox(from, boxes, { across: -1, down: 0 })).toBe(2);
  expect(nextBox(from, boxes, { across: 1, down: 0 })).toBe(4);
  expect(nextBox(from, boxes, { across: 0, down: 1 })).toBe(5);
  expect(nextBox(speaker, boxes, { across: 1, down: 0 })).toBe(-1);
});
