import type { ComponentChildren } from "preact";
import { useTicking } from "../../../shell/ui/useTicking";
import type { PartyScene } from "./types";

/** The bar glides to where it will be at the next redraw. */
const AHEAD_MS = 250;

/** Shows the time that is left to choose, as a bar that runs out behind some words. */
export function BeatBar({ view, now, children }: PartyScene & { children?: ComponentChildren }) {
  useTicking();
  const end = view.phase === "playing" ? view.closes : view.falls;
  const left = view.waits ? 1 : (end - (now?.() ?? end) - AHEAD_MS) / (end - view.began);
  return (
    <div class="up-beat">
      <i key={view.began} style={{ transform: `scaleX(${Math.max(0, Math.min(1, left))})` }} />
      {children}
    </div>
  );
}
