import { useEffect, useState } from "preact/hooks";
import type { Action } from "../../types";
import type { PartyPlaying } from "../types";

const REFUSAL_MS = 1400;

/** Sends choices, each once or never. It keeps those that are on their way, and for a moment why one was refused. */
export function useSending({ view, attemptOnce, paused }: PartyPlaying) {
  const [sent, setSent] = useState<{ action: Action; beat: number }[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => {
    const timer = refusal ? setTimeout(() => setRefusal(null), REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);

  async function send(action: Action | undefined) {
    if (!action || paused) return;
    const sending = { action, beat: view.beat };
    setRefusal(null);
    setSent((others) => [...others.filter(({ beat }) => beat === view.beat), sending]);
    const reason = await attemptOnce(action);
    setSent((others) => others.filter((other) => other !== sending));
    // A torch that missed its beat is sent again for the next one.
    if (reason && action.type !== "shine") setRefusal(reason);
  }
  return { send, refusal, pending: sent.filter(({ beat }) => beat === view.beat).map(({ action }) => action) };
}
