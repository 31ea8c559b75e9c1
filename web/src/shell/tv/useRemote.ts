import { useLayoutEffect } from "preact/hooks";
import { listenUntil } from "../listen";
import { openSheets } from "../route";

const BACK = ["Escape", "Backspace", "GoBack", "BrowserBack", "ArrowUp", "ArrowDown"];

/**
 * Lets a remote control's keys steer the TV. Among all tables the arrows pick one, and OK follows it. While the TV
 * follows one, left and right go to its neighbours.
 */
export function useRemote(
  count: number,
  following: number | null,
  follow: ((table: number | null) => void) | undefined,
) {
  useLayoutEffect(() => {
    if (!follow) return;
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["keydown"], (event) => {
      if (openSheets.peek().length || event.altKey || event.ctrlKey || event.metaKey) return;
      const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
      const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
      if (following === null && (across || down)) moveFocus(across, down);
      else if (following !== null && across) follow((following + across + count) % count);
      else if (following !== null && BACK.includes(event.key)) follow(null);
      else return;
      event.preventDefault();
    });
    return () => listening.abort();
  }, [count, following, follow]);
}

function moveFocus(across: number, down: number): void {
  const grid = document.querySelector<HTMLElement>(".tv-grid > ul");
  const buttons = [...(grid?.querySelectorAll("button") ?? [])];
  const now = buttons.indexOf(document.activeElement as HTMLButtonElement);
  const below = down > 0 ? document.querySelector<HTMLElement>(".tv-sound > button") : null;
  (buttons[now < 0 ? 0 : now + across + down * Number(grid?.dataset.columns)] ?? below)?.focus();
}
