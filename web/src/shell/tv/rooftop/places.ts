import type { Size } from "../gridLayout";

/** All lengths are in rem. */
const WIDEST_ROBOT = 7.5;
const NARROWEST_NAME = 5.6;
/** What a robot takes of its row's height, in widths. It is a little under 1.5, since its name covers its feet. */
const TALL = 1.42;
const NAME = 1.4;
/** A single row has room for a word over each head. */
const TAG = 2;

/** The middle of the bottom of a robot's name, from the floor's top left corner. */
export interface Spot {
  x: number;
  y: number;
}

export interface Places {
  /** A robot's width. */
  size: number;
  /** The width that each has for its name. */
  width: number;
  rows: number;
  spots: Spot[];
}

/** Returns where so many robots stand, as large as they can be while each has room for its name. */
export function placesFor(count: number, floor: Size): Places {
  const inRows = (rows: number) => {
    const width = floor.width / Math.ceil(count / rows);
    const height = (floor.height - (rows === 1 ? TAG + 1 : 0)) / rows;
    return { rows, width, size: Math.min(WIDEST_ROBOT, 0.85 * width, (height - NAME) / TALL) };
  };
  const fewest = Math.ceil(count / Math.max(1, Math.floor(floor.width / NARROWEST_NAME))) || 1;
  const [few, more] = [inRows(fewest), inRows(fewest + 1)];
  const { rows, size, width: widest } = more.size > few.size ? more : few;
  const width = Math.min(widest, Math.max(1.6 * size, 1.4 * NARROWEST_NAME));
  const spots = Array.from({ length: rows }, (_, row) => {
    const inRow = Math.floor((count + rows - 1 - row) / rows);
    const y = floor.height - (rows - 1 - row) * (TALL * size + NAME);
    return Array.from({ length: inRow }, (_, place) => ({ x: floor.width / 2 + (place - (inRow - 1) / 2) * width, y }));
  });
  return { size, width, rows, spots: spots.flat() };
}
