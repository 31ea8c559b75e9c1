import { useLayoutEffect } from "preact/hooks";
import { listenUntil } from "../listen";
import { openSheets } from "../route";

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

export interface Arrow {
  across: number;
  down: number;
}

/** A step to the side counts for this many ahead, so that an arrow keeps to its row or column. */
const SIDEWAYS = 4;

/** Returns the way that the key points, which is nowhere for all but the arrows. */
export function arrowOf({ key }: KeyboardEvent): Arrow {
  return { across: { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0, down: { ArrowUp: -1, ArrowDown: 1 }[key] ?? 0 };
}

/** Says whether the key is for the page itself, and not for a sheet or the browser. */
export function isForThePage(event: KeyboardEvent): boolean {
  return !(event.defaultPrevented || openSheets.peek().length || event.altKey || event.ctrlKey || event.metaKey);
}

/** Returns the place in the list of the box that an arrow leads to, or -1 if none lies that way. */
export function nextBox(from: Box, boxes: Box[], { across, down }: Arrow): number {
  const costs = boxes.map((box) => {
    const gapAcross = across < 0 ? from.left - box.right : box.left - from.right;
    const gapDown = down < 0 ? from.top - box.bottom : box.top - from.bottom;
    const [ahead, start, end] = across
      ? ([gapAcross, "top", "bottom"] as const)
      : ([gapDown, "left", "right"] as const);
    const aside = Math.max(0, box[start] - from[end], from[start] - box[end]);
    const offCentre = Math.abs(box[start] + box[end] - from[start] - from[end]) / 100;
    return ahead < -1 ? Infinity : ahead + SIDEWAYS * aside + offCentre;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}

function isInSight(control: HTMLElement): boolean {
  const folded = (control.tagName === "SUMMARY" ? control.parentElement : control)?.parentElement;
  return control.offsetWidth > 0 && !folded?.closest("details:not([open])");
}

/** Lets a remote control's arrows move the focus among the buttons on the screen, as few TVs' browsers do themselves. */
export function useArrows(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["keydown"], (event) => {
      const arrow = arrowOf(event);
      if (!isForThePage(event) || !(arrow.across || arrow.down) || event.target instanceof HTMLInputElement) return;
      const controls = [...document.querySelectorAll<HTMLElement>("button:enabled, summary, a")].filter(isInSight);
      const focused = controls.find((control) => control === document.activeElement);
      const boxes = controls.map((control) => control.getBoundingClientRect());
      const next = focused
        ? controls[nextBox(focused.getBoundingClientRect(), boxes, arrow)]
        : (document.querySelector<HTMLElement>(".tv-grid button") ?? controls[0]);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    return () => listening.abort();
  }, []);
}
