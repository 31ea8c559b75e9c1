import { useState } from "preact/hooks";
import { tokenFor } from "../link/api";
import { recall, remember } from "../preferences";

/** Returns the number of the last chat line that was read in this room, which outlasts a reload. */
export function useLastRead(code: string): [number, (line: number) => void] {
  // Codes are reused, so the number is kept with a little of the token that tells one room of this code from the next.
  const visit = tokenFor(code)?.slice(0, 6) ?? "";
  const [read, setRead] = useState(() => {
    const [line, keptVisit] = recall(`read:${code}`)?.split(" ") ?? [];
    return keptVisit === visit ? Number(line) : 0;
  });
  function markRead(line: number) {
    setRead(line);
    remember(`read:${code}`, `${line} ${visit}`);
  }
  return [read, markRead];
}
