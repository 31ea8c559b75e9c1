import { finishLine } from "../lookup";
import type { Board, Point } from "../types";
import type { Camera } from "./camera";
import { disc, font, type Pen, roundBox, sheet } from "./ink";

const NOON = {
  lawn: "#7cc065",
  bush: "#5fa853",
  grout: "#d3ae6c",
  number: "#8a6424",
  tiles: ["#fbe7b8", "#f7dca4", "#fdf0cf"],
};
const DUSK = {
  lawn: "#24483f",
  bush: "#1b3a34",
  grout: "#8f7a62",
  number: "#5d4526",
  tiles: ["#d9c3a0", "#d1b891", "#e0cdae"],
};
const FLOWERS = ["#ff9db4", "#fff6d6", "#ffd34d", "#c9a7ff"];
/** Tiles of lawn round the garden that are drawn with it. */
const BORDER = 3;
const MOST_PIXELS = 2600;
const STEADY_FRAMES = 8;

/** The garden never changes, so it is drawn once for each size and copied to every frame. */
export class TileLayer {
  private kept?: { key: string; tile: number; canvas: HTMLCanvasElement };
  private lastZoom = 0;
  private steadyFor = 0;

  constructor(private readonly board: Board) {}

  draw(pen: Pen, camera: Camera): void {
    const dark = document.documentElement.dataset.theme === "dark";
    const [across, down] = camera.size.map((tiles) => tiles + 2 * BORDER) as Point;
    const ratio = pen.getTransform().a;
    // At the screen's own size it is sharpest, and quickest to copy. During a pinch the last one is stretched.
    const tile = Math.min(camera.zoom * ratio, MOST_PIXELS / Math.sqrt(across * down));
    this.steadyFor = camera.zoom === this.lastZoom ? this.steadyFor + 1 : 0;
    this.lastZoom = camera.zoom;
    const key = `${dark} ${camera.turned} ${document.fonts.status}`;
    if (this.kept?.key !== key || (this.kept.tile !== tile && this.steadyFor >= STEADY_FRAMES)) {
      this.kept = { key, tile, canvas: this.paint(camera, tile, dark ? DUSK : NOON) };
    }
    const { canvas } = this.kept;
    const stretch = camera.zoom / this.kept.tile;
    const [x, y] = camera.laidToScreen([-BORDER, -BORDER]).map((each) => Math.round(each * ratio) / ratio) as Point;
    pen.fillStyle = (dark ? DUSK : NOON).lawn;
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.drawImage(canvas, x, y, canvas.width * stretch, canvas.height * stretch);
  }

  private paint(camera: Camera, tile: number, colours: typeof NOON): HTMLCanvasElement {
    const [across, down] = camera.size;
    const [canvas, pen] = sheet((across + 2 * BORDER) * tile, (down + 2 * BORDER) * tile);
    const place = (spot: Point) => camera.laid(spot).map((each) => (each + BORDER) * tile) as Point;
    const tiles = this.board.garden.flatMap((row, y) =>
      row.flatMap((number, x) => (number === null ? [] : [{ number, at: place([x, y]), shade: scatter(x, y) }])),
    );
    for (let y = 0.8; y < down + 2 * BORDER - 1.2; y++) {
      for (let x = 0.8; x < across + 2 * BORDER - 1.2; x++) {
        const [luck, at] = [
          scatter(x, y),
          [(x + scatter(y, x) / 2) * tile, (y + scatter(x + 9, y) / 2) * tile] as Point,
        ];
        if (luck < 0.3) disc(pen, at, tile * (0.3 + luck), colours.bush, 0.8);
        if (luck < 0.45) disc(pen, at, tile * 0.09, FLOWERS[Math.floor(luck * 97) % FLOWERS.length] ?? "");
      }
    }
    pen.fillStyle = colours.grout;
    for (const { at } of tiles) pen.fillRect(at[0] - tile * 0.58, at[1] - tile * 0.58, tile * 1.16, tile * 1.22);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const { number, at, shade } of tiles) {
      roundBox(pen, at[0] - tile * 0.47, at[1] - tile * 0.47, tile * 0.94, tile * 0.94, tile * 0.12);
      pen.fillStyle = colours.tiles[Math.floor(shade * colours.tiles.length)] ?? "";
      pen.fill();
      pen.fillStyle = colours.number;
      pen.font = font(tile * (number < 10 ? 0.6 : 0.5));
      pen.fillText(String(number), at[0], at[1] + tile * 0.03, tile * 0.86);
    }
    for (const spot of finishLine(this.board)) chequer(pen, place(spot), tile);
    return canvas;
  }
}

function chequer(pen: Pen, [x, y]: Point, tile: number): void {
  for (let square = 0; square < 16; square++) {
    const [column, row] = [square % 4, square >> 2];
    pen.fillStyle = (column + row) % 2 ? "#fff" : "#26404a";
    pen.fillRect(x + (column / 4 - 0.5) * tile, y + (row / 4 - 0.5) * tile, tile / 4 + 0.5, tile / 4 + 0.5);
  }
}

/** Returns a number from 0 to 1 that looks random, but is always the same for a tile. */
function scatter(x: number, y: number): number {
  return Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
}
