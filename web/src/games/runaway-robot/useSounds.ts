import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../../shell/lists";
import type { Effect } from "../../shell/sound/effect";
import { play } from "../../shell/sound/play";
import { sounds } from "./sounds";
import type { Move, Scene } from "./types";

/** Moves that come faster than this share a sound. */
const APART_MS = 400;
/** The bell waits for the last Helper's answer. */
const BELL_AFTER_MS = 1500;

/** Plays the sound of each public event that happens while the component is on the screen. */
export function useSounds({ view, toAct }: Scene, placed: Effect): void {
  const lastAt = useRef(-APART_MS);
  const guessing = view.phase === "guessing";
  const ofMove: Record<Move["type"], Effect> = { placed, flipped: sounds.flip, declared: sounds.declared };

  useOnRise(view.log.length, () => {
    const move = lastOf(view.log);
    if (!move || performance.now() < lastAt.current + APART_MS) return;
    lastAt.current = performance.now();
    play(ofMove[move.type]);
  });
  useOnRise(guessing ? view.rows.length - toAct.length : 0, () => play(sounds.lockIn));
  useOnRise(Number(guessing), () => {
    const timer = setTimeout(() => play(sounds.timeToGuess), BELL_AFTER_MS);
    return () => clearTimeout(timer);
  });
}

/** Runs an effect whenever a count goes up, but not for the count that the page was opened with. */
export function useOnRise(count: number, effect: Parameters<typeof useEffect>[0]): void {
  const before = useRef(count);
  useEffect(() => {
    const rose = count > before.current;
    before.current = count;
    return rose ? effect() : undefined;
  }, [count]);
}
