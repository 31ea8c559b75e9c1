import { useEffect } from "preact/hooks";
import { ring } from "../../../shell/play/alerts";
import { useTicking } from "../../../shell/ui/useTicking";
import type { Scene } from "../types";
import type { Clock as Running } from "../types.gen";
import { w } from "../words.en";

const HURRY_MS = 15_000;

export function Clock({ clock, now }: { clock: Running; now: Scene["now"] }) {
  useTicking();
  const ticking = clock.ends !== null && now ? clock.ends - now() : null;
  const left = Math.max(0, Math.min(clock.length, clock.left ?? ticking ?? clock.length));
  const nearlyUp = left < 600;
  useEffect(() => {
    if (nearlyUp) ring([880, 880, 587]);
  }, [nearlyUp]);
  if (!now) return null;
  return (
    <span class={`ic-clock ${left <= HURRY_MS ? "hurry" : ""}`} role="timer" style={{ "--left": left / clock.length }}>
      {w.time(left)}
    </span>
  );
}
