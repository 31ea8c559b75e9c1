import { useEffect, useRef } from "preact/hooks";
import { useTicking } from "../../../shell/ui/useTicking";
import { w as result } from "../after/words.en";
import { nameOf } from "../lookup";
import type { Ground, Scene } from "../types";
import { w } from "./words.en";

/** Returns whether people are to go to their start tiles, rather than stay where they are. */
export function isLiningUp(view: Ground): boolean {
  return !view.under_way && !view.check && !view.resumed;
}

/** Returns who won the heat that has just been run, if one has. */
export function lastHeat({ view, seats }: Scene<Ground>): string | undefined {
  const heat = view.finishers.length - 1;
  const names = view.finishers[heat]?.map((piece) => nameOf(view, seats, piece));
  return names && (view.check || isLiningUp(view))
    ? result.first(names, view.board.cast.heats > 1 ? heat : null)
    : undefined;
}

/** Shows a phone that play has stopped, and what its player has reported, while the host can still correct that. */
export function Stopped(props: Scene<Ground> & { isHost?: boolean }) {
  const { view, seats, now, isHost } = props;
  useTicking();
  const { check, me, board } = view;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [!check]);
  if (!check) return lastHeat(props) ? <p class="uc-progress">{lastHeat(props)}</p> : null;
  const left = now && check.until * board.tick_ms - now();
  return (
    <section class="panel uc-stopped" ref={panel}>
      <h2 data-aloud>
        <span role="alert">{w.stop}</span>
      </h2>
      <strong>
        {board.track ? lastHeat(props) : me && w.tapsReported(me.tapped_by.map((by) => nameOf(view, seats, by)))}
      </strong>
      <p>{isHost ? w.askForMistakes : w.tellTheHost}</p>
      {left !== undefined && <p class="hint">{w.standsIn(left)}</p>}
    </section>
  );
}
