import { useEffect, useRef } from "preact/hooks";
import { play } from "../../shell/sound/play";
import { cueFor, factsOf } from "./cues";
import type { Scene } from "./types";

/** Plays the sound of what has just happened. */
export function useCues(scene: Scene): void {
  const facts = factsOf(scene);
  const before = useRef(facts);
  useEffect(() => {
    const cue = cueFor(before.current, facts);
    before.current = facts;
    if (cue) play(cue);
  });
}
