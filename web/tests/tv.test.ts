import { expect, test } from "vitest";
import { gridLayout } from "../src/shell/tv/gridLayout";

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
