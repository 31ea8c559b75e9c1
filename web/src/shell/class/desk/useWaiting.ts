import { useEffect, useState } from "preact/hooks";
import type { RoomLink } from "../../link/RoomLink";
import type { Waiting } from "../../types.gen";

const ASK_EVERY_MS = 2000;

/** Keeps asking whom each table is waiting for. It also returns a function that asks at once. */
export function useWaiting(link: RoomLink, wanted: boolean): [Waiting[], () => void] {
  const [waiting, setWaiting] = useState<Waiting[]>([]);
  async function ask() {
    if (!link.online.peek() || document.hidden) return;
    const answer = await link.askOnce({ type: "waiting" });
    if (answer.type === "preview") setWaiting(answer.preview as Waiting[]);
  }
  useEffect(() => {
    setWaiting([]);
    if (!wanted) return;
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [link, wanted]);
  return [waiting, ask];
}
