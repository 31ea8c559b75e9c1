import { useEffect } from "preact/hooks";
import { listenUntil } from "../listen";
import { ringWith } from "../sound/play";
import { sounds } from "../sound/sounds";
import { toastOverSheet } from "../ui/Toasts";
import { t } from "../words.en";

export function useTurnAlert(myTurn: boolean): void {
  useEffect(() => {
    if (!myTurn) return;
    toastOverSheet(t.play.yourTurn);
    ringWith(sounds.yourTurn);
  }, [myTurn]);
}

/**
 * Keeps the screen on where the browser allows it, which is not on plain HTTP. A phone that sleeps anyway reconnects
 * when it wakes.
 */
export function useStayAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function request() {
      if (document.hidden || lock) return;
      const forget = () => {
        lock = undefined;
        return null;
      };
      lock = navigator.wakeLock?.request("screen").then((held) => {
        held.addEventListener("release", forget);
        return held;
      }, forget);
    }
    request();
    // A hidden page loses its lock, and Safari grants one only just after a tap or a key.
    const listening = new AbortController();
    const events = ["visibilitychange", "pointerup", "click", "keydown"];
    listenUntil(listening.signal, document, events, request, { capture: true });
    return () => {
      listening.abort();
      lock?.then((held) => held?.release());
    };
  }, []);
}
