import { useEffect, useRef } from "preact/hooks";
import { play } from "../../../shell/sound/play";
import { useTicking } from "../../../shell/ui/useTicking";
import { sounds } from "../sounds";
import { timeLeft } from "../tension";
import type { Scene } from "../types";
import type { Clock } from "../types.gen";
import { w } from "../words.en";

const [MINUTE, COUNTDOWN] = [60, 10];

/** Shows the TV's clock, with a fuse that burns down along the whole screen. It ticks through its last seconds. */
export function BigClock({ clock, now }: { clock: Clock; now: Scene["now"] }) {
  useTicking();
  const left = timeLeft(clock, now);
  const seconds = left < 600 ? 0 : Math.ceil(left / 1000);
  const last = useRef(seconds);
  useEffect(() => {
    if (seconds < last.current && seconds <= COUNTDOWN) play(seconds ? sounds.second : sounds.timeUp);
    else if (seconds <= MINUTE && last.current > MINUTE) play(sounds.lastMinute);
    last.current = seconds;
  }, [seconds]);
  const hurry = left <= clock.length / 5 ? "hurry" : "";
  return (
    <>
      <p class={`ic-big-clock ${hurry} ${seconds <= COUNTDOWN ? "counting" : ""}`} role="timer">
        {w.time(left)}
      </p>
      <div class={`ic-fuse ${hurry}`} style={{ transform: `scaleX(${left / clock.length})` }} />
    </>
  );
}
