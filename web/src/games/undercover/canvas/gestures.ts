import { listenUntil } from "../../../shell/listen";
import type { Point } from "../types";
import type { Camera } from "./camera";

const DRAG_PIXELS = 9;

/** Moves the camera by gestures. One finger drags, two pinch, the wheel zooms, and a touch that stays put is a tap. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  onTap: (at: Point) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  let tapAt: Point | null = null;
  const placeOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  const apart = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);

  function down(event: PointerEvent) {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, placeOf(event));
    tapAt = fingers.size === 1 ? placeOf(event) : null;
  }
  function move(event: PointerEvent) {
    const [was, now] = [fingers.get(event.pointerId), placeOf(event)];
    if (!was || (tapAt && apart(tapAt, now) < DRAG_PIXELS)) return;
    tapAt = null;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoomBy(apart(now, other) / Math.max(1, apart(was, other)), other);
    else camera.pan(now[0] - was[0], now[1] - was[1]);
    fingers.set(event.pointerId, now);
  }
  function up(event: PointerEvent) {
    if (fingers.delete(event.pointerId) && tapAt && event.type === "pointerup") onTap(tapAt);
    tapAt = null;
  }
  function wheel(event: WheelEvent) {
    event.preventDefault();
    camera.zoomBy(Math.exp(-Math.sign(event.deltaY) * Math.min(0.2, Math.abs(event.deltaY) / 200)), placeOf(event));
  }
  listenUntil(signal, canvas, ["pointerdown"], down);
  listenUntil(signal, canvas, ["pointermove"], move);
  listenUntil(signal, canvas, ["pointerup", "pointercancel"], up);
  listenUntil(signal, canvas, ["wheel"], wheel, { passive: false });
}
