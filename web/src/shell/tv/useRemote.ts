import { useLayoutEffect } from "preact/hooks";
import { listenUntil } from "../listen";
import { arrowOf, isForThePage } from "./useArrows";

const BACK = ["Escape", "Backspace", "GoBack", "BrowserBack", "ArrowUp", "ArrowDown"];

/** While the TV follows a table, a remote control's left and right go to its neighbours, and up or down to them all. */
export function useRemote(
  count: number,
  following: number | null,
  follow: ((table: number | null) => void) | undefined,
) {
  useLayoutEffect(() => {
    if (!follow || following === null) return;
    const listening = new AbortController();
    const steer = (event: KeyboardEvent) => {
      if (!isForThePage(event)) return;
      const { across } = arrowOf(event);
      if (across) follow((following + across + count) % count);
      else if (BACK.includes(event.key)) follow(null);
      else return;
      event.preventDefault();
    };
    listenUntil(listening.signal, window, ["keydown"], steer, { capture: true });
    return () => listening.abort();
  }, [count, following, follow]);
}
