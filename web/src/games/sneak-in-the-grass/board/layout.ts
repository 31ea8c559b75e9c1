import type { Facing, Spot, View } from "../types";

/** The side of a tile, in the board's units. */
export const TILE = 100;
const ANGLES: Record<Facing, number> = { north: 0, east: 90, south: 180, west: 270 };

/** Where tiles are drawn. On an upright phone a wide board is turned a quarter, with north to the right. */
export class Layout {
  readonly width: number;
  readonly height: number;
  private readonly rows: number;

  constructor(
    board: View["deal"]["board"],
    readonly turned: boolean,
  ) {
    const columns = board[0]?.length ?? 0;
    this.rows = board.length;
    this.width = TILE * (turned ? this.rows : columns);
    this.height = TILE * (turned ? columns : this.rows);
  }

  centre([x = 0, y = 0]: Spot): [number, number] {
    return this.turned ? [(this.rows - y - 0.5) * TILE, (x + 0.5) * TILE] : [(x + 0.5) * TILE, (y + 0.5) * TILE];
  }

  /** Returns the SVG `transform` that moves a drawing to a tile. */
  at(spot: Spot): string {
    return `translate(${this.centre(spot).join(" ")})`;
  }

  /** Returns a point in percent, for a CSS translation. In a zoomed page's SVG, WebKit scales one in pixels twice. */
  inPercent(x: number, y: number): [number, number] {
    return [(100 * x) / this.width, (100 * y) / this.height];
  }

  angle(facing: Facing): number {
    return ANGLES[facing] + (this.turned ? 90 : 0);
  }

  /** Returns the tile at a point that is given as shares of the drawn board. */
  spotAt(across: number, down: number): Spot {
    const [x, y] = [Math.floor((across * this.width) / TILE), Math.floor((down * this.height) / TILE)];
    return this.turned ? [y, this.rows - 1 - x] : [x, y];
  }
}

export function same(one: Spot | null | undefined, other: Spot | null | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1];
}
