import { useLayoutEffect, useRef } from "preact/hooks";
import { keyOf, letterInPlace } from "../../../../shell/keys";
import { openSheets } from "../../../../shell/route";
import { WAYS } from "../../arena/useKeys";
import type { Controls } from "./controls";

export function useKeys(controls: Controls): void {
  const latest = useRef(controls);
  latest.current = controls;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || openSheets.peek().length) return;
      const now = latest.current;
      const letters: Record<string, () => unknown> = {
        f: now.follow,
        x: now.stand,
        t: now.throw,
        r: now.ask,
        n: () => now.next(1),
        b: () => now.next(-1),
      };
      // Digits and arrows go by the keys' places, since a French keyboard has its digits under Shift.
      const [way, steps] = [WAYS[event.code], event.code.match(/^(?:Digit|Numpad)([123])$/)?.[1]];
      const letter = letters[keyOf(event)] ?? letters[letterInPlace(event) ?? ""];
      const job = way ? () => now.arrow(way) : steps ? () => now.walk(Number(steps)) : letter;
      if (!job) return;
      event.preventDefault();
      if (!event.repeat) job();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
