/** Where things lie on a field. A tile is 1em tall and `ratio` em wide, and in an SVG an em is 100 units. */
import type { Someone } from "../../../../shell/robots/Robot";
import { same } from "../lookup";
import type { Happening, Piece, Spot, Tiles, Torch } from "../types";

/** All that a field shows which is the same for everyone. */
export interface Layout {
  tiles: Tiles;
  race: boolean;
  /** Whether a finish line follows the last column. */
  finish: boolean;
  school: boolean;
  pieces: Piece[];
  torches: Torch[];
  /** What happened on the beat that is shown. */
  events: Pick<Happening, "kind" | "piece" | "at" | "by">[];
  /** The pieces hop whenever this changes. */
  moment: string;
  seats: Someone[];
  /** These pieces had lost their masks before this beat. */
  bare?: number[];
  /** Whether the Officers stand along the top edge. */
  posts?: boolean;
}

/** What one screen adds to a field. */
export interface Marks {
  you?: number | null | undefined;
  /** Whether the viewer's piece is pointed out in words, as it is before the first beat. */
  greeting?: boolean;
  /** The tile that the viewer's piece hides is repeated beside it. */
  repeatsTile?: boolean;
  /** So are the tiles under these pieces, which say where they will go. */
  near?: Piece[];
  reach?: Spot[];
  move?: Spot | null;
  picked?: number | undefined;
  aimed?: number | null;
  asked?: number | null;
  tapped?: number[];
  /** A dashed outline shows where the true move leads. */
  trueTo?: Spot | null | undefined;
  /** The coach points at this tile. */
  hint?: Spot | undefined;
  /** Words to put by pieces, in place of their usual ones. */
  tags?: Record<number, string>;
}

export type Sized = Layout & Marks & { ratio: number };

/** Returns the pieces whose footprints lie over all else in Stealth: the one in question, or those that torches follow. */
export function followed({ race, pieces, picked, torches }: Layout & Marks): Piece[] {
  const ids = picked === undefined ? torches.map(({ piece }) => piece) : [picked];
  return race ? [] : pieces.filter(({ id, prints }) => ids.includes(id) && prints.length > 0);
}

export const columnsOf = ({ tiles, finish }: Pick<Layout, "tiles" | "finish">) =>
  (tiles[0]?.length ?? 0) + Number(finish);

export const boxOf = (field: Pick<Sized, "tiles" | "finish" | "ratio">) =>
  `0 0 ${columnsOf(field) * field.ratio * 100} ${field.tiles.length * 100}`;

export const middleOf = ([x, y]: Spot, ratio: number): Spot => [(x + 0.5) * ratio * 100, (y + 0.5) * 100];

/** Returns the style that puts an element of one tile's size on a spot, to which it may travel from another. */
export function placed([x, y]: Spot, [fromX, fromY]: Spot = [x, y]) {
  return { "--x": `${x * 100}%`, "--y": `${y * 100}%`, "--from-x": `${fromX * 100}%`, "--from-y": `${fromY * 100}%` };
}

/** Returns where a piece is drawn, before or after its move. Those on one tile stand side by side. */
export function standing(field: Layout, piece: Piece, when: "was" | "at" = "at"): Spot {
  const [x, y] = piece[when];
  if (field.race) return [field.finish ? Math.min(x, columnsOf(field) - 1) : x, y];
  const together = field.pieces.filter((other) => same(other[when], piece[when]));
  const apart = Math.min(0.5, 0.8 / Math.max(1, together.length - 1));
  const half = ((together.length - 1) / 2) * apart;
  // At an edge the group moves in a little, so that nobody is cut off.
  const inwards = together.length < 2 ? 0 : x === 0 ? 0.14 : x === columnsOf(field) - 1 ? -0.14 : 0;
  return [x - half + together.indexOf(piece) * apart + inwards, y];
}

/** The Officers share this many tiles of the top edge, which leaves the rest of it for the score. */
const POSTS_WIDTH = 4;

export function postOf({ torches }: Layout, seat: number): Spot {
  const place = torches.findIndex((torch) => torch.seat === seat);
  return [((place + 0.5) * POSTS_WIDTH) / torches.length - 0.5, -0.74];
}
