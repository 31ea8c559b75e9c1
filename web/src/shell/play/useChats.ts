import { lastOf } from "../lists";
import type { InRoom } from "../room";
import { ownTable, tableChatKey } from "../tables/grouping";
import type { ChatLine, Notice } from "../types.gen";
import { feedOf } from "./Chat";
import { useLastRead } from "./useLastRead";

export type Line = ChatLine | Notice;

/** One conversation: the room's, or that of this device's table. */
export interface Chat {
  to: "room" | "table";
  lines: Line[];
  newest: number;
  unread: number;
  markRead(): void;
}

/** Returns the room's chat, and the table's where this device has one. */
export function useChats(inRoom: InRoom): { room: Chat; table: Chat | undefined } {
  const { link, frame } = inRoom;
  const room = useChat(inRoom, "room", feedOf(inRoom));
  const table = useChat(inRoom, "table", link.tableChat.value);
  return { room, table: ownTable(frame) && frame.room.phase !== "lobby" ? table : undefined };
}

function useChat({ frame }: InRoom, to: Chat["to"], lines: Line[]): Chat {
  const [read, setRead] = useLastRead(frame.room.code, to === "table" ? tableChatKey(frame) : undefined);
  const newest = lastOf(lines)?.number ?? 0;
  const unread = lines.filter((line) => "text" in line && line.number > read && line.player !== frame.you).length;
  return { to, lines, newest, unread, markRead: () => setRead(newest) };
}
