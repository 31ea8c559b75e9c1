import { useEffect, useRef } from "preact/hooks";
import { ownTable } from "../tables/grouping";
import type { StateFrame } from "../types.gen";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import type { Chat, Line } from "./useChats";

/** What arrives this soon after connecting is history, not news. */
const HISTORY_MS = 700;

/** Returns whether a line may interrupt. Someone at a table is spared the comings and goings of a large room. */
function isNews(line: Line, frame: StateFrame): boolean {
  // A round that is cut short for the next one leaves this notice, which would be taken for news of the new game.
  if (!("text" in line) && line.kind === "stopped") return frame.room.phase !== "playing";
  const table = ownTable(frame);
  const busy = table?.phase === "playing";
  if (!("text" in line)) return !table || (line.kind !== "joined" && line.kind !== "left");
  return line.player !== frame.you && (!busy || line.table === frame.table || line.player === frame.room.host);
}

/** Shows a chat's new lines as toasts, unless the chat is open. */
export function useChatToasts(chat: Chat | undefined, frame: StateFrame, open: boolean): void {
  const newest = chat?.newest ?? 0;
  const told = useRef({ number: newest, from: performance.now() + HISTORY_MS });
  useEffect(() => {
    if (chat && !open && performance.now() > told.current.from) {
      for (const line of chat.lines.filter((each) => each.number > told.current.number && isNews(each, frame))) {
        toast("text" in line ? t.play.said(line.name, line.text) : t.notice(line));
      }
    }
    // A table's numbers start again each round. The room's newest can fall too, when another table's notices are shown.
    told.current.number = chat?.to === "room" ? Math.max(told.current.number, newest) : newest;
  }, [newest]);
}
