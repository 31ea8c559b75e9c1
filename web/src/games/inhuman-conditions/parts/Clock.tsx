import { useEffect } from "preact/hooks";
import { ringWith } from "../../../shell/sound/play";
import { useTicking } from "../../../shell/ui/useTicking";
import { sounds } from "../sounds";
import { timeLeft } from "../tension";
import type { Scene } from "../types";
import type { Clock as Running } from "../types.gen";
import { w } from "../words.en";

const HURRY_MS = 15_000;

export function Clock({ clock, now }: { clock: Running; now: Scene["now"] }) {
  useTicking();
  const left = timeLeft(clock, now);
  const nearlyUp = left < 600;
  useEffect(() => {
    if (nearlyUp) ringWith(sounds.timeUp);
  }, [nearlyUp]);
  if (!now) return null;
  return (
    <span class={`ic-clock ${left <= HURRY_MS ? "hurry" : ""}`} role="timer" style={{ "--left": left / clock.length }}>
      {w.time(left)}
    </span>
  );
}
