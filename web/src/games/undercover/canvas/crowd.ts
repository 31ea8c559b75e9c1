import { mayHaveKilled } from "../arena/handshake";
import { isOnStage } from "../lookup";
import type { Arena, Piece, Point } from "../types";
import { terms, w } from "../words.en";
import type { Camera } from "./camera";
import { BLUE, disc, GOLD, GREEN, INK, line, outline, type Pen, RED, tag } from "./ink";
import type { Motion } from "./motion";
import { drawRobot, spriteOf } from "./robot";

const SWING_TICKS = 8;
const BUBBLE_TICKS = 22;
const SMALLEST_FIGURE = 17;

export type Mark = "suspect" | "cleared";

/** What only this screen adds to the view. */
export interface Overlay {
  selected?: number | null;
  marks?: Record<number, Mark | undefined>;
  /** The piece that a watcher has bet on. */
  bet?: number | null;
  /** A name to show under a piece. */
  label?(piece: Piece): { text: string; colour: string } | undefined;
  /** The least size of names and answers, in pixels. */
  smallestWords?: number;
  isDead?(piece: Piece): boolean;
  under?(frame: Frame): void;
  /** Where the viewer last asked to go, and when. */
  ripple?: { tile: Point; at: number } | null;
}

export interface Frame {
  pen: Pen;
  camera: Camera;
  motion: Motion;
  view: Arena;
  overlay: Overlay;
  calm: boolean;
}

export function drawCrowd(frame: Frame): void {
  const { pen, camera, motion, view, overlay } = frame;
  const size = Math.max(SMALLEST_FIGURE, camera.zoom);
  const places = motion.poses.map(({ at }) => camera.toScreen(at));
  const placeOf = (piece: number | null, raised = 0): Point => {
    const [x, y] = places[piece ?? -1] ?? [0, 0];
    return [x, y + size * (0.32 - raised)];
  };
  const shown = view.pieces.filter(isOnStage).sort((a, b) => placeOf(a.id)[1] - placeOf(b.id)[1]);

  overlay.under?.(frame);
  drawOwnWay(frame, size);
  for (const { id } of shown) {
    disc(pen, placeOf(id), size * 0.36, "#0000002b", 0.45);
    if (id !== view.you && id !== overlay.selected) continue;
    disc(pen, placeOf(id, 0.08), size * 0.66, id === view.you ? "#ffb40066" : "#ffffff99", 0.7);
    outline(pen, size * 0.12, id === view.you ? GOLD : RED);
  }
  for (const piece of shown) {
    if (piece.shaking === null || piece.shaking < piece.id) continue;
    drawHandshake(frame, placeOf(piece.id, 0.3), placeOf(piece.shaking, 0.3), size);
  }
  for (const piece of shown) drawPiece(frame, piece, placeOf(piece.id), size);
  for (const piece of shown) drawLabels(frame, piece, placeOf(piece.id), size);

  for (const { by, piece, thrown, lands } of view.balls) {
    const flown = Math.max(0, Math.min(1, (motion.tick - thrown) / (lands - thrown)));
    drawThrow(frame, placeOf(by, 0.7), placeOf(piece, 0.6), flown, size);
  }
  const say = terms(view.board.options);
  for (const { kind, piece, tick, role } of view.log) {
    const text = { yes: say.well, no: say.unwell, hit: role ? `${say.roles[role]}!` : w.stage.hit }[kind as string];
    if (text && motion.tick - tick < BUBBLE_TICKS) {
      tag(
        pen,
        text,
        placeOf(piece, 1.75),
        Math.max(1.27 * (overlay.smallestWords ?? 11), size * 0.55),
        kind === "yes" ? GREEN : RED,
      );
    }
  }
}

function drawOwnWay({ pen, camera, motion, view, overlay }: Frame, size: number): void {
  for (const tile of view.me?.path ?? []) {
    disc(pen, camera.toScreen(tile), size * 0.4, view.me?.steered ? "#d92d2040" : "#ffb40055");
  }
  const own = view.you === null ? undefined : motion.poses[view.you];
  if (own && view.me?.role === "officer") {
    const [[x, y], reach] = [camera.toScreen(own.at), (view.board.options.reach + 0.5) * camera.zoom];
    line(
      pen,
      [
        [x - reach, y],
        [x, y - reach],
        [x + reach, y],
        [x, y + reach],
        [x - reach, y],
      ],
      2,
      `${BLUE}77`,
    );
  }
  const age = overlay.ripple ? (performance.now() - overlay.ripple.at) / 500 : 1;
  if (overlay.ripple && age < 1) {
    disc(pen, camera.toScreen(overlay.ripple.tile), size * (0.4 + 0.5 * age), "#0000");
    outline(pen, 4 * (1 - age), RED);
  }
}

/** Draws two pieces shaking hands, with telescopic arms. */
function drawHandshake({ pen, motion, calm }: Frame, one: Point, other: Point, size: number): void {
  const shake = calm ? 0 : Math.sin(motion.tick * 2) * size * 0.12;
  const hands: Point = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2 + shake];
  line(pen, [one, hands, other], size * 0.17, INK);
  line(pen, [one, hands, other], size * 0.08, "#dfeef0");
  disc(pen, hands, size * 0.17, "#fff");
  outline(pen, size * 0.06);
}

function drawPiece({ pen, camera, motion, view, overlay, calm }: Frame, piece: Piece, feet: Point, size: number): void {
  const pose = motion.poses[piece.id];
  if (!pose) return;
  const lift = calm ? 0 : Math.sin(pose.stride * Math.PI) * size * 0.13;
  pen.globalAlpha = piece.doing !== "playing" || overlay.isDead?.(piece) ? 0.55 : 1;
  drawRobot(pen, spriteOf(piece.id, camera.onScreen(pose.facing), piece.role === "officer"), feet, size, lift);
  const swing = Math.sin(Math.max(0, Math.min(1, (motion.tick - piece.swung) / SWING_TICKS)) * Math.PI);
  const shoulder: Point = [feet[0] + size * 0.27, feet[1] - size * 0.35 - lift];
  const hand: Point = [shoulder[0] + size * (0.13 + 0.25 * swing), shoulder[1] + size * (0.08 - 0.95 * swing)];
  if (swing > 0.01) line(pen, [shoulder, hand], size * 0.11, INK);
  for (let ball = 0; ball < (view.board.options.school ? 0 : piece.balls); ball++) {
    const at: Point = ball ? [feet[0] - size * 0.4, shoulder[1] + size * (0.28 - 0.2 * ball)] : hand;
    disc(pen, at, size * 0.13, "#fff");
    outline(pen, size * 0.05);
  }
  pen.globalAlpha = 1;
}

function drawLabels({ pen, camera, view, overlay }: Frame, piece: Piece, [x, y]: Point, size: number): void {
  const small = Math.max(overlay.smallestWords ?? 11, size * 0.4);
  const label = overlay.label?.(piece);
  // Where lanes run sideways, a name above or below would lie on the neighbour.
  const sideways = !!view.board.track && camera.onScreen(view.board.track.facing) === "east";
  const beside: Point | false = sideways && [x - size * 0.5 - small * 1.3, y - size * 0.45];
  const above: Point = [x, y - size * 1.3 - small * 0.4];
  if (label) tag(pen, label.text, beside || [x, y + small * 0.85], small, label.colour);
  else if (piece.id === view.you) tag(pen, w.stage.you, beside || above, small, GOLD, INK);

  const corner: Point = [x - size * 0.48, y - size * 1.05];
  const mark = overlay.marks?.[piece.id];
  if (overlay.isDead?.(piece)) tag(pen, "×", corner, small * 1.1, INK);
  else if (piece.id === overlay.bet || view.me?.bets.includes(piece.id)) tag(pen, "★", corner, small, GOLD, INK);
  else if (view.me?.mates.includes(piece.id)) tag(pen, "♥", corner, small, GREEN);
  else if (view.me?.felt.some((touch) => touch.piece === piece.id)) tag(pen, "!", corner, small * 1.1, RED);
  else if (mark) tag(pen, mark === "suspect" ? "?" : "✓", corner, small * 1.1, mark === "suspect" ? RED : GREEN);
  else if (mayHaveKilled(view, piece)) tag(pen, "×", corner, small * 1.1, INK);
}

function drawThrow({ pen, view }: Frame, from: Point, to: Point, flown: number, size: number): void {
  const along: Point = [from[0] + (to[0] - from[0]) * flown, from[1] + (to[1] - from[1]) * flown];
  pen.setLineDash([size * 0.15, size * 0.3]);
  line(pen, [from, view.board.options.school ? along : to], size * 0.1, view.board.options.school ? RED : `${RED}88`);
  pen.setLineDash([]);
  disc(pen, to, size * (1.2 - 0.5 * flown), "#0000");
  outline(pen, size * 0.1, RED);
  if (view.board.options.school) return;
  disc(pen, [along[0], along[1] - Math.sin(flown * Math.PI) * size * 2], size * 0.28, "#fff");
  outline(pen, size * 0.07);
}
