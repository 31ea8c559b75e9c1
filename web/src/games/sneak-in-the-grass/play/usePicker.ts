import { useRef, useState } from "preact/hooks";
import type { Layout } from "../board/layout";
import type { Spot, View } from "../types";
import type { Keys } from "./useKeys";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

/** Returns the tile that a player is after: the warhead, or once they have it their flag. */
export function goalOf({ carrier, warhead, players, turn }: View): Spot {
  return (carrier === turn && players[turn]?.origin) || warhead;
}

/** Lets keys touch a tile. The arrows go as the board is drawn, so it must be told the `layout`. */
export function usePicker(view: View, touch: (spot: Spot) => void) {
  const [at, setAt] = useState<Spot>();
  const layout = useRef<Layout | null>(null);
  const leave = () => setAt(undefined);
  function begin() {
    // Enter would press a button that still has the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    setAt(goalOf(view));
  }
  function pick() {
    leave();
    if (at) touch(at);
  }
  const moves = Object.entries(ARROWS).map(([key, [right, below]]) => [
    key,
    () => setAt((from) => from && layout.current?.beside(from, right, below)),
  ]);
  const keys: Keys = at
    ? { ...Object.fromEntries(moves), Enter: pick, c: pick, g: leave, Escape: leave }
    : { g: begin };
  return { at, keys, layout, leave };
}
