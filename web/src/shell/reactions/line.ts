/** The line in which reactions wait for their turn on the TV. */
import { useEffect, useRef } from "preact/hooks";
import { play } from "../sound/play";
import type { ReactionFrame } from "../types.gen";
import { queued } from "./kinds";
import { sounds } from "./sounds";

interface Pace {
  apartMs: number;
  /** With any more, a reaction would be shown long after what it was about. */
  mostWaiting: number;
}

/** Returns the function that takes reactions. Each is heard and given to `show` in its turn, or else dropped. */
export function useReactionLine(pace: Pace, show: (frame: ReactionFrame) => void): (frame: ReactionFrame) => void {
  const line = useRef<{ waiting: ReactionFrame[]; timer?: number | undefined }>({ waiting: [] }).current;
  useEffect(() => () => clearTimeout(line.timer), []);
  function release() {
    const next = line.waiting.shift();
    line.timer = next && setTimeout(release, pace.apartMs);
    if (!next) return;
    play(sounds[next.reaction]);
    show(next);
  }
  return (frame) => {
    line.waiting = queued(line.waiting, frame, pace.mostWaiting);
    if (line.timer === undefined) release();
  };
}
