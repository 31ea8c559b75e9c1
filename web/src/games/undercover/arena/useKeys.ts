import { useEffect, useRef } from "preact/hooks";
import { keyOf, letterInPlace } from "../../../shell/keys";
import { openSheets } from "../../../shell/route";
import type { Viewport } from "../canvas/Stage";
import { OFFSETS } from "../lookup";
import type { Arena, Facing } from "../types";
import type { Controls } from "./controls";

export const WAYS: Record<string, Facing> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  KeyW: "north",
  KeyD: "east",
  KeyS: "south",
  KeyA: "west",
};
const PAN_PIXELS = 60;
/** A held key asks for the next step this near the end of the present one. */
const LEAD_TICKS = 3;
const REPEAT_MS = 250;

export function useKeys(view: Arena, controls: Controls, viewport: Viewport): void {
  const latest = useRef({ view, controls });
  latest.current = { view, controls };

  useEffect(() => {
    const { camera, motion } = viewport;
    let steppedAt = 0;

    function steer(way: Facing, event: KeyboardEvent) {
      const { view, controls } = latest.current;
      const { own } = controls;
      if (event.shiftKey || !own) return camera.pan(-OFFSETS[way][0] * PAN_PIXELS, -OFFSETS[way][1] * PAN_PIXELS);
      const busy = view.me?.steered || motion.tick < own.since + own.step_ticks - LEAD_TICKS;
      if (event.repeat && (busy || event.timeStamp - steppedAt < REPEAT_MS)) return;
      steppedAt = event.timeStamp;
      controls.step(camera.inGarden(way));
    }

    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || openSheets.peek().length) return;
      const { controls } = latest.current;
      const keys: Record<string, () => unknown> = {
        f: () => controls.press("follow"),
        x: () => controls.press("stand"),
        q: () => controls.press("feint"),
        e: () => controls.press("tap"),
        g: controls.run,
        n: () => controls.selectNext(1),
        b: () => controls.selectNext(-1),
        m: controls.mark,
        t: () => controls.aim("throw") || controls.aim("bet") || controls.predict(),
        r: () => controls.aim("ask"),
        Escape: controls.findMe,
        "+": () => camera.zoomBy(1.3),
        "=": () => camera.zoomBy(1.3),
        "-": () => camera.zoomBy(1 / 1.3),
      };
      // Walking goes by the keys' places. A letter that it takes over, like a French Q, has its job in its US place.
      const [way, job] = [WAYS[event.code], keys[keyOf(event)] ?? keys[letterInPlace(event) ?? ""]];
      if (way) steer(way, event);
      else if (job && !event.repeat) job();
      if (way || job) event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [viewport]);
}
