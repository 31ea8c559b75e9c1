import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isOnStage } from "../lookup";
import type { Arena, Point } from "../types";
import { w } from "../words.en";
import { Camera } from "./camera";
import { drawCrowd, type Overlay } from "./crowd";
import { listenForGestures } from "./gestures";
import { penOf } from "./ink";
import { Motion } from "./motion";
import { TileLayer } from "./tiles";

const MOST_PIXEL_RATIO = 2;
const FINGER_PIXELS = 24;

export interface Viewport {
  camera: Camera;
  motion: Motion;
}

export function useViewport({ board }: Arena, overview: boolean): Viewport {
  const [columns, rows] = [Math.max(...board.garden.map((row) => row.length)), board.garden.length];
  return useMemo(() => ({ camera: new Camera(columns, rows, overview), motion: new Motion() }), [columns, rows]);
}

interface StageProps {
  viewport: Viewport;
  view: Arena;
  now: (() => number) | undefined;
  overlay: Overlay;
  /** Handles a tap. Without it the garden can't be panned either, so that a finger on it scrolls the page. */
  onTap?: ((tile: Point, piece: number | null) => void) | undefined;
  children?: ComponentChildren;
}

/** Shows the arena, redrawn on every frame from the latest view. */
export function Stage(props: StageProps) {
  const { viewport, view, onTap, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const layout = useMemo(() => JSON.stringify([view.board.garden, view.board.track]), [view.board]);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const { camera, motion } = viewport;
    const [pen, tiles, ending] = [penOf(element), new TileLayer(view.board), new AbortController()];
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    let ease = 1;

    function draw(time: number) {
      const { view, now, overlay } = latest.current;
      motion.advance(view, now?.(), time);
      const watched = motion.poses[overlay.selected ?? view.you ?? -1];
      if (watched && camera.tracking) camera.keepInSight(watched.at, view.board.track?.facing, calm.matches ? 1 : ease);
      ease = 0.12;
      tiles.draw(pen, camera);
      drawCrowd({ pen, camera, motion, view, overlay, calm: calm.matches });
    }
    function fit() {
      if (!element?.clientWidth || !element.clientHeight) return;
      const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
      element.width = Math.round(element.clientWidth * ratio);
      element.height = Math.round(element.clientHeight * ratio);
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      camera.resize(element.clientWidth, element.clientHeight);
      draw(performance.now());
    }
    const watcher = new ResizeObserver(fit);
    watcher.observe(element);
    fit();
    let frame = requestAnimationFrame(function again(time) {
      frame = requestAnimationFrame(again);
      if (camera.width > 1) draw(time);
    });
    const tap = (at: Point) => latest.current.onTap?.(camera.tileAt(at), pieceAt(viewport, latest.current.view, at));
    if (onTap) listenForGestures(element, camera, tap, ending.signal);
    return () => {
      cancelAnimationFrame(frame);
      watcher.disconnect();
      ending.abort();
    };
  }, [viewport, layout, !onTap]);

  return (
    <div class={`uc-stage ${onTap ? "handled" : ""}`}>
      <canvas ref={canvas} role="img" aria-label={w.stage.label} />
      {children}
    </div>
  );
}

/** Returns the nearest figure under a finger. A touch that is nearer the viewer's own means a tile beside it. */
function pieceAt({ camera, motion }: Viewport, view: Arena, [x, y]: Point): number | null {
  const apart = view.pieces.filter(isOnStage).map(({ id }) => {
    const [across, down] = camera.toScreen(motion.poses[id]?.at ?? [-9, -9]);
    return { id, pixels: Math.hypot(across - x, down - camera.zoom * 0.2 - y) };
  });
  const [nearest] = apart.filter(({ id }) => id !== view.you).sort((a, b) => a.pixels - b.pixels);
  const fromOwn = apart.find(({ id }) => id === view.you)?.pixels ?? Number.POSITIVE_INFINITY;
  const slack = Math.max(camera.zoom * 0.62, Math.min(FINGER_PIXELS, fromOwn * 0.7));
  return nearest && nearest.pixels <= slack ? nearest.id : null;
}
