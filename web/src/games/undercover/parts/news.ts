import { useEffect, useRef } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { chime, ring } from "../../../shell/play/alerts";
import { nameOf } from "../lookup";
import type { LogEntry, Scene } from "../types";
import { w } from "../words.en";

const TUNES: Record<LogEntry["kind"], number[]> = {
  throw: [494, 740],
  miss: [330],
  hit: [196, 147],
  yes: [],
  no: [311, 233, 156],
  finish: [659, 880],
};

export function told({ view, seats }: Scene, happening: LogEntry): string {
  const name = (piece: number | null) =>
    (piece === view.you && piece !== null ? w.own : String)(nameOf(view, seats, piece));
  return w.happening(happening, view.board.options, name(happening.piece), name(happening.by));
}

/**
 * Plays the game's sounds. Every phone makes the same sounds. One that rang for its owner's piece would give it away,
 * except on the ground.
 */
export function useSounds({ view, film }: Scene, secondsToStart: number | null): void {
  const latest = lastOf(view.log);
  const heard = useRef(latest?.number ?? 0);
  useEffect(() => {
    if (latest && latest.number > heard.current && !film) {
      (view.place === "ground" && latest.kind === "hit" && latest.piece === view.you ? ring : chime)(
        TUNES[latest.kind],
      );
    }
    heard.current = latest?.number ?? 0;
  }, [latest?.number]);
  useEffect(() => {
    if (secondsToStart !== null && !film) chime(secondsToStart ? [440] : [880, 880]);
  }, [secondsToStart]);
}

/** Returns the seconds until the start: 0 for the first second of play, and null when no start is near. */
export function secondsToStart({ view }: Scene, tick: number): number | null {
  const seconds = view.starts === null ? -1 : Math.ceil(((view.starts - tick) * view.board.tick_ms) / 1000);
  return seconds < 0 || view.reveal ? null : Math.abs(seconds);
}
