import type { Point } from "../types";

export type Pen = CanvasRenderingContext2D;

export const INK = "#26404a";
export const GOLD = "#ffb400";
export const RED = "#d92d20";
export const BLUE = "#1f4fb8";
export const GREEN = "#0b7a45";

export function font(pixels: number): string {
  return `600 ${pixels}px Fredoka, ui-rounded, system-ui, sans-serif`;
}

export function sheet(width: number, height: number): [HTMLCanvasElement, Pen] {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return [canvas, penOf(canvas)];
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser can't draw on a canvas.");
  return pen;
}

export function roundBox(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

export function disc(pen: Pen, [x, y]: Point, radius: number, fill: string, squash = 1): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** Outlines the shape that was drawn last. */
export function outline(pen: Pen, width: number, colour = INK): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

export function line(pen: Pen, points: Point[], width: number, colour: string): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.lineCap = pen.lineJoin = "round";
  outline(pen, width, colour);
}

/** Draws words on a lozenge, centred on a point and kept on the canvas. */
export function tag(pen: Pen, text: string, [x, y]: Point, pixels: number, ground: string, ink = "#fff"): void {
  pen.font = font(pixels);
  const [width, height] = [Math.min(pen.measureText(text).width, pixels * 9) + pixels * 0.7, pixels * 1.3];
  const within = (at: number, size: number, room: number) =>
    at > -size && at < room + size ? Math.max(size / 2, Math.min(room - size / 2, at)) : at;
  const [middle, level] = [within(x, width, pen.canvas.clientWidth), within(y, height, pen.canvas.clientHeight)];
  roundBox(pen, middle - width / 2, level - height / 2, width, height, Math.min(width, height) / 2);
  pen.fillStyle = ground;
  pen.fill();
  pen.fillStyle = ink;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, middle, level + pixels * 0.04, pixels * 9);
}
