import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../../../shell/sound/play";
import { Board } from "../board/Board";
import type { Shown } from "../board/playback";
import { soundOf } from "../sounds";
import type { Scene, Spot } from "../types";

/** A board that is larger than this is never shown whole in an ending. */
const MOST_TILES = 10;
const CLOSER = 1.55;

/** Returns a step's share of the time. A die needs long enough to be read. */
export function weightOf({ event }: Shown): number {
  return event?.type === "looked" || event?.type === "attacked" ? 3.5 : event?.type === "died" ? 2.5 : 1;
}

interface DashProps extends Pick<Scene, "view" | "seats" | "tv"> {
  /** It names the steps, which start afresh when it changes. */
  part: string;
  steps: Shown[];
  around: Spot;
  close?: boolean;
}

/** Plays some steps on the board, spread over the length of the beat. */
export function Dash({ view, seats, tv, part, steps, around, close }: DashProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [reached, setReached] = useState({ part, step: 0 });
  const { board } = view.deal;
  useEffect(() => {
    const seconds = frame.current ? Number.parseFloat(getComputedStyle(frame.current).getPropertyValue("--beat")) : 0;
    const weightBefore = (step: number) => steps.slice(0, step).reduce((sum, each) => sum + weightOf(each), 0);
    const timers = steps.map(({ event }, step) =>
      setTimeout(
        () => {
          setReached({ part, step });
          if (event) play(soundOf(event, board));
        },
        (1000 * seconds * weightBefore(step)) / (weightBefore(steps.length) + 1),
      ),
    );
    return () => timers.forEach(clearTimeout);
  }, [part]);
  const shown = steps[reached.part === part ? reached.step : 0] ?? view;
  const scale = Math.max(1, board.length / MOST_TILES, (board[0]?.length ?? 0) / MOST_TILES) * (close ? CLOSER : 1);
  return (
    <div class="sg sg-dash" ref={frame}>
      <Board view={view} seats={seats} tv={tv} shown={shown} playing whole zoom={{ around, scale }} />
    </div>
  );
}
