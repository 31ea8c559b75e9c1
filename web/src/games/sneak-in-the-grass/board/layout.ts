import type { Facing, Spot, View } from "../types";

/** The shorter side of a tile, in the board's units. */
const TILE = 100;
const ANGLES: Record<Facing, number> = { north: 0, east: 90, south: 180, west: 270 };
/** In pixels. A board whose tiles would be smaller than the first scrolls, with tiles the size of the second. */
const [SMALLEST_TILE, SCROLLING_TILE] = [34, 44];
const WORTH_TURNING = 1.15;
/** A tile may be drawn this much wider or taller than it is square, to fill the screen. */
const [WIDEST, TALLEST] = [1.2, 1.4];

type Rows = View["deal"]["board"];

/** Returns how a board best fills a box, with a tile's width and height in pixels. */
export function fit(board: Rows, box: { width: number; height: number }, may: { turn: boolean; scroll: boolean }) {
  const [columns, rows] = [board[0]?.length ?? 1, board.length];
  const side = (across: number, down: number) => Math.min(box.width / across, box.height / down);
  const fits = side(rows, columns) >= SMALLEST_TILE || !may.scroll;
  const turned = may.turn && fits && columns > 7 && side(rows, columns) > side(columns, rows) * WORTH_TURNING;
  const [across, down] = turned ? [rows, columns] : [columns, rows];
  const scrolls = may.scroll && side(across, down) < SMALLEST_TILE;
  const tile = Math.max(1, scrolls ? SCROLLING_TILE : side(across, down));
  const stretched = (room: number, most: number) => Math.max(tile, Math.min(room, tile * most));
  const [width, height] = [stretched(box.width / across, WIDEST), stretched(box.height / down, TALLEST)];
  return {
    turned,
    scrolls,
    width,
    height,
    size: { width: Math.floor(width * across), height: Math.floor(height * down) },
  };
}

/** Where tiles are drawn. A board that is turned lies on its side, with north to the right. */
export class Layout {
  readonly width: number;
  readonly height: number;
  /** A tile's width and height. */
  readonly across: number;
  readonly down: number;
  readonly viewBox: string;
  private readonly rows: number;

  /** `shape` is a tile's height over its width. */
  constructor(
    board: Rows,
    readonly turned: boolean,
    shape = 1,
  ) {
    const columns = board[0]?.length ?? 0;
    this.rows = board.length;
    this.across = TILE * Math.max(1, 1 / shape);
    this.down = TILE * Math.max(1, shape);
    this.width = this.across * (turned ? this.rows : columns);
    this.height = this.down * (turned ? columns : this.rows);
    this.viewBox = `0 0 ${this.width} ${this.height}`;
  }

  /** Returns a tile's column and row on the screen. */
  cell([x = 0, y = 0]: Spot): [number, number] {
    return this.turned ? [this.rows - 1 - y, x] : [x, y];
  }

  centre(spot: Spot): [number, number] {
    const [x, y] = this.cell(spot);
    return [(x + 0.5) * this.across, (y + 0.5) * this.down];
  }

  /** Returns the SVG `transform` that moves a drawing to a tile. */
  at(spot: Spot): string {
    return `translate(${this.centre(spot).join(" ")})`;
  }

  /** Like `at`, but it also stretches a square drawing over the whole tile. */
  over(spot: Spot): string {
    return `${this.at(spot)} scale(${this.across / TILE} ${this.down / TILE})`;
  }

  /** Returns the `points` of a line through some tiles. */
  through(spots: Spot[]): string {
    return spots.map((spot) => this.centre(spot)).join(" ");
  }

  /** Returns a point in percent, for a CSS translation. In a zoomed page's SVG, WebKit scales one in pixels twice. */
  inPercent(x: number, y: number): [number, number] {
    return [(100 * x) / this.width, (100 * y) / this.height];
  }

  angle(facing: Facing): number {
    return (ANGLES[facing] + (this.turned ? 90 : 0)) % 360;
  }

  /** Returns the tile at a point that is given as shares of the drawn board, or the nearest if it is outside. */
  spotAt(across: number, down: number): Spot {
    const within = (share: number) => Math.max(0, Math.min(0.9999, share));
    const x = Math.floor((within(across) * this.width) / this.across);
    const y = Math.floor((within(down) * this.height) / this.down);
    return this.turned ? [y, this.rows - 1 - x] : [x, y];
  }

  /** Returns the tile that lies so many tiles to the right of another on the screen, and so many below it. */
  beside(spot: Spot, right: number, below: number): Spot {
    const [x, y] = this.centre(spot);
    return this.spotAt((x + right * this.across) / this.width, (y + below * this.down) / this.height);
  }
}

export function same(one: Spot | null | undefined, other: Spot | null | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1];
}

/** Returns each two tiles of a path between which it goes up or down a wall. */
export function climbsOn(board: Rows, path: Spot[]): [from: Spot, to: Spot][] {
  const high = (spot: Spot) => terrainAt(board, spot) === "#";
  return path.flatMap((to, place) => {
    const from = path[place - 1];
    return from && high(from) !== high(to) ? [[from, to]] : [];
  });
}

export function terrainAt(board: Rows, [x = 0, y = 0]: Spot): string {
  return board[y]?.[x] ?? "";
}
