import { OFFSETS } from "../lookup";
import type { Facing, Point } from "../types";

const MARGIN = 1.7;
const READABLE = 21;
const CLOSEST = 72;
const TURNED: Record<Facing, Facing> = { south: "east", east: "north", north: "west", west: "south" };

/** Which part of the garden is on the canvas. On a wide canvas a long garden lies on its side. */
export class Camera {
  width = 1;
  height = 1;
  /** The side of a tile, in pixels. */
  zoom = READABLE;
  turned = false;
  /** Whether the camera keeps the viewer's piece in sight. */
  tracking = true;
  private centre: Point = [0, 0];
  private zoomedByHand = false;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
    /** Whether the camera starts out showing everything, however small that makes it. */
    private readonly overview: boolean,
  ) {}

  get size(): Point {
    return this.turned ? [this.rows, this.columns] : [this.columns, this.rows];
  }

  resize(width: number, height: number): void {
    const first = this.width === 1;
    const turned = width > height * 1.15 && this.rows > this.columns * 1.15;
    const anew = first || turned !== this.turned;
    Object.assign(this, { width, height, turned });
    if (anew) this.centre = [this.size[0] / 2, this.size[1] / 2];
    if (!this.zoomedByHand) this.zoom = this.overview ? this.widest : Math.max(this.widest, READABLE);
    this.keepInBounds();
  }

  /** Returns where a tile lies in the garden as it is drawn, in tiles from the top left corner. */
  laid([x, y]: Point): Point {
    return this.turned ? [y + 0.5, this.columns - x - 0.5] : [x + 0.5, y + 0.5];
  }

  toScreen(tile: Point): Point {
    return this.laidToScreen(this.laid(tile));
  }

  laidToScreen([x, y]: Point): Point {
    return [(x - this.centre[0]) * this.zoom + this.width / 2, (y - this.centre[1]) * this.zoom + this.height / 2];
  }

  tileAt(screen: Point): Point {
    const [x, y] = this.screenToLaid(screen).map(Math.floor) as Point;
    return this.turned ? [this.columns - 1 - y, x] : [x, y];
  }

  onScreen(facing: Facing): Facing {
    return this.turned ? TURNED[facing] : facing;
  }

  inGarden(onScreen: Facing): Facing {
    return (Object.keys(TURNED) as Facing[]).find((facing) => this.onScreen(facing) === onScreen) ?? onScreen;
  }

  pan(across: number, down: number): void {
    this.tracking = false;
    this.centre = [this.centre[0] - across / this.zoom, this.centre[1] - down / this.zoom];
    this.keepInBounds();
  }

  zoomBy(factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const before = this.screenToLaid(about);
    this.zoom = Math.max(this.widest, Math.min(Math.max(CLOSEST, this.widest), this.zoom * factor));
    this.zoomedByHand = true;
    const after = this.screenToLaid(about);
    this.centre = [this.centre[0] + before[0] - after[0], this.centre[1] + before[1] - after[1]];
    this.keepInBounds();
  }

  /**
   * Follows a tile, but only when it strays from the middle, so that what is about to be tapped mostly holds still. In
   * a race the camera shows more of what lies ahead.
   */
  keepInSight(tile: Point, racing: Facing | undefined, ease: number): void {
    const wanted = this.laid(tile);
    for (const axis of [0, 1] as const) {
      const slack = (axis ? this.height : this.width) / this.zoom / 5;
      const lead = racing ? OFFSETS[this.onScreen(racing)][axis] * slack * 0.8 : 0;
      const off = wanted[axis] + lead - this.centre[axis];
      this.centre[axis] += Math.sign(off) * Math.max(0, Math.abs(off) - slack) * ease;
    }
    this.keepInBounds();
  }

  /** The margin that shows the finish line, where a race runs sideways. A narrow screen has none to spare. */
  private get sideMargin(): number {
    return this.turned || this.size[0] < 14 ? 1.7 : 0.5;
  }

  private get widest(): number {
    return Math.min(this.width / (this.size[0] + 2 * this.sideMargin), this.height / (this.size[1] + 2 * MARGIN));
  }

  private screenToLaid([x, y]: Point): Point {
    return [(x - this.width / 2) / this.zoom + this.centre[0], (y - this.height / 2) / this.zoom + this.centre[1]];
  }

  private keepInBounds(): void {
    for (const axis of [0, 1] as const) {
      const half = (axis ? this.height : this.width) / this.zoom / 2;
      const [margin, length] = [axis ? MARGIN : this.sideMargin, this.size[axis]];
      const [least, most] = [half - margin, length + margin - half];
      this.centre[axis] = least >= most ? length / 2 : Math.max(least, Math.min(most, this.centre[axis]));
    }
  }
}
