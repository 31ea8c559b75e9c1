import { useMemo, useReducer } from "preact/hooks";
import { tokenFor } from "../link/api";
import { recall, remember } from "../preferences";

/**
 * Returns the number of the last chat line that was read in this room, which outlasts a reload. A table's lines are
 * counted apart, and afresh whenever `tableChat` names another chat.
 */
export function useLastRead(code: string, tableChat?: string): [number, (line: number) => void] {
  const key = tableChat === undefined ? `read:${code}` : `read:${code}:table`;
  // Codes are reused, so the number is kept with a little of the token that tells one room of this code from the next.
  const visit = (tokenFor(code)?.slice(0, 6) ?? "") + (tableChat ?? "");
  const [marks, countMark] = useReducer<number, void>((count) => count + 1, 0);
  const read = useMemo(() => {
    const [line, keptVisit] = recall(key)?.split(" ") ?? [];
    return keptVisit === visit ? Number(line) : 0;
  }, [key, visit, marks]);
  function markRead(line: number) {
    remember(key, `${line} ${visit}`);
    countMark();
  }
  return [read, markRead];
}
