import type { Facing, Point } from "../types";
import { BLUE, disc, INK, line, outline, type Pen, roundBox, sheet } from "./ink";

/** A sprite is this many units square, with its feet at `FEET`. A tile is `TILE` units. */
const SIDE = 100;
const TILE = 68;
const FEET: Point = [50, 94];
const PIXELS = 160;
const BRASS = "#ffd95e";

const CRESTS: ((pen: Pen, colour: string) => void)[] = [
  (pen, colour) => {
    line(
      pen,
      [
        [50, 26],
        [50, 14],
      ],
      4,
      INK,
    );
    disc(pen, [50, 12], 6, colour);
  },
  (pen) => {
    line(
      pen,
      [
        [40, 26],
        [33, 12],
      ],
      4,
      INK,
    );
    line(
      pen,
      [
        [60, 26],
        [67, 12],
      ],
      4,
      INK,
    );
  },
  (pen) => {
    line(
      pen,
      [
        [50, 26],
        [50, 16],
      ],
      4,
      INK,
    );
    disc(pen, [59, 13], 10, "#5cae58", 0.55);
  },
  (pen, colour) => {
    roundBox(pen, 38, 14, 24, 14, 5);
    pen.fillStyle = colour;
    pen.fill();
  },
  (pen) =>
    line(
      pen,
      [
        [50, 26],
        [42, 20],
        [57, 15],
        [46, 9],
      ],
      4,
      INK,
    ),
];

export function colourOf(id: number): string {
  return `hsl(${(id * 137.5 + 185) % 360} 72% ${id % 2 ? 68 : 58}%)`;
}

const sprites = new Map<string, HTMLCanvasElement>();

/** Returns a piece's sprite. The look depends on its id alone, which is no secret. */
export function spriteOf(id: number, facing: Facing, officer: boolean): HTMLCanvasElement {
  const key = officer ? facing : `${id} ${facing}`;
  const sprite = sprites.get(key) ?? drawSprite(id, facing, officer);
  sprites.set(key, sprite);
  return sprite;
}

export function drawRobot(pen: Pen, sprite: HTMLCanvasElement, [x, y]: Point, tile: number, lift: number): void {
  const unit = tile / TILE;
  pen.drawImage(sprite, x - FEET[0] * unit, y - FEET[1] * unit - lift, SIDE * unit, SIDE * unit);
}

export function drawSprite(id: number, facing: Facing, officer: boolean, pixels = PIXELS): HTMLCanvasElement {
  const [canvas, pen] = sheet(pixels, pixels);
  pen.scale(pixels / SIDE, pixels / SIDE);
  const colour = officer ? BLUE : colourOf(id);
  const box = (fill: string, ...shape: [number, number, number, number, number]) => {
    roundBox(pen, ...shape);
    pen.fillStyle = fill;
    pen.fill();
    outline(pen, 4);
  };
  if (!officer) {
    CRESTS[id % CRESTS.length]?.(pen, colour);
    outline(pen, 4);
  }
  box(INK, 35, 84, 10, 8, 3);
  box(INK, 55, 84, 10, 8, 3);
  box(colour, 30, 58, 40, 28, 9);
  box(officer ? "#ffe0c2" : colour, 22, 25, 56, 38, 13);

  const shift = { north: 0, south: 0, east: 9, west: -9 }[facing];
  if (facing === "north") {
    for (const y of [39, 49])
      line(
        pen,
        [
          [41, y],
          [59, y],
        ],
        4,
        INK,
      );
  } else {
    roundBox(pen, 31 + shift * 0.7, 33, 38, 22, 9);
    pen.fillStyle = officer ? "#ffe0c2" : "#fbffff";
    pen.fill();
    for (const x of [42, 58]) disc(pen, [x + shift, 45], 4, INK, 1.3);
    disc(pen, [50 + shift, 73], 4.5, officer ? BRASS : "#fbffff");
  }
  if (officer) {
    box(BLUE, 24, 10, 52, 21, 9);
    line(
      pen,
      [
        [22 + shift * 1.3, 32],
        [78 + shift * 1.3, 32],
      ],
      7,
      INK,
    );
    if (facing !== "north") disc(pen, [50 + shift, 20], 5, BRASS);
  }
  return canvas;
}
