import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { announce } from "../../../shell/sound/announcer";
import { play, playHere, ringWith } from "../../../shell/sound/play";
import { sounds } from "../sounds";
import type { Scene } from "../types";
import { w } from "../words.en";
import { heardIn } from "./heard";

const LAST_SECONDS = 10;

/** Calls `react` when a count goes up, but not for what had happened before the screen was opened. */
export function useRise(count: number, react: (before: number) => void): void {
  const last = useRef(count);
  useEffect(() => {
    if (count > last.current) react(last.current);
    last.current = count;
  }, [count]);
}

/** Plays the game's sounds, which are the same on every device. `tick` is the present moment. */
export function useSounds({ view, seats, now, film }: Scene, tick: number, secondsToStart: number | null): void {
  const live = !!now && !film && !view.reveal;
  const heard = heardIn(view, seats);
  useRise(lastOf(heard)?.number ?? 0, (before) => {
    const news = live ? heard.filter(({ number }) => number > before) : [];
    // On real tiles all can see who was hit, and that person's phone has something to tell them.
    const blow = view.place === "ground" ? view.pieces[view.you ?? -1]?.blow : undefined;
    const own = news.find(({ number }) => number === blow?.number)?.sound;
    for (const sound of new Set(news.map((each) => each.sound))) (sound === own ? ringWith : play)(sound);
    const line = lastOf(news.filter((each) => each.line))?.line;
    if (line) announce(line);
  });
  const stopped = view.place === "ground" && !!view.check;
  useRise(Number(stopped), () => live && ringWith(sounds.stop));
  useRise(Number(view.spree), () => live && play(sounds.noBalls));
  useEffect(() => {
    if (secondsToStart === null || !live) return;
    // On real tiles the TV may be out of earshot, so every phone counts down.
    (view.place === "ground" ? playHere : play)(secondsToStart ? sounds.count : sounds.go);
    if (!secondsToStart && view.place === "ground") announce(w.go);
  }, [secondsToStart]);
  const left = Math.ceil(((view.ends - tick) * view.board.tick_ms) / 1000);
  const closing = live && !stopped && view.starts !== null && !view.board.track && left > 0 && left <= LAST_SECONDS;
  useEffect(() => {
    if (closing) play(sounds.clock);
  }, [closing && left]);
}
