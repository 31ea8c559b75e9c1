import { expect, test } from "vitest";
import { climbsOn, fit, Layout } from "../src/games/sneak-in-the-grass/board/layout";

const board = (columns: number, rows: number) => Array.from({ length: rows }, () => ".".repeat(columns));
const TALL = { width: 360, height: 495 };

test("a wide board is turned to fill a tall phone, unless it must lie as it does on a TV", () => {
  expect(fit(board(9, 6), TALL, { turn: true, scroll: true })).toMatchObject({ turned: true, size: TALL });
  expect(fit(board(9, 6), TALL, { turn: false, scroll: true })).toMatchObject({ turned: false, size: { width: 360 } });
});

test("a large board scrolls, with tiles that a finger can hit, unless it must be whole", () => {
  expect(fit(board(20, 20), TALL, { turn: true, scroll: true })).toMatchObject({ scrolls: true, width: 44 });
  expect(fit(board(20, 20), TALL, { turn: true, scroll: false })).toMatchObject({ scrolls: false, width: 18 });
});

test("the arrows go as the board is drawn, and stop at its edge", () => {
  const turned = new Layout(board(9, 6), true, 1.3);
  expect([turned.beside([4, 3], 1, 0), turned.beside([4, 3], 0, 1), turned.beside([8, 3], 0, 1)]).toEqual([
    [4, 2],
    [5, 3],
    [8, 3],
  ]);
});

test("a path climbs onto a wall and off it, but not along it, nor where it stands still", () => {
  const path = [0, 1, 1, 2, 3, 4].map((x) => [x, 0]);
  expect(climbsOn(['.##".'], path).map(([[from], [to]]) => `${from} to ${to}`)).toEqual(["0 to 1", "2 to 3"]);
});
