import { useEffect, useRef } from "preact/hooks";
import { keyOf } from "../../../shell/keys";
import { openSheets } from "../../../shell/route";

export type Keys = Record<string, () => unknown>;

/** Does each key's job, unless a sheet is open. Enter is left to a button that has the focus. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const job = latest.current[keyOf(event)];
      if (!job || event.repeat || event.ctrlKey || event.metaKey || event.altKey || openSheets.peek().length) return;
      if (event.key === "Enter" && event.target !== document.body) return;
      event.preventDefault();
      job();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
