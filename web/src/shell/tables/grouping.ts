/** What the screens ask about a room's tables. */
import { playerOf } from "../room";
import type { Grouping, RoomView, StateFrame, TableView } from "../types.gen";

/** Returns whether there are tables to tell apart. A room that is split into just one looks like any other. */
export function hasTables(room: RoomView): boolean {
  return room.tables.length > 1;
}

/** Returns the split that the lobby proposes, while the host has not chosen what to do with too many people. */
export function proposal({ grouping, overflow }: RoomView): Grouping | undefined {
  return grouping && overflow !== "tables" && !grouping.chosen && grouping.sizes.length > 1 ? grouping : undefined;
}

export function ownTable({ room, table }: StateFrame): TableView | undefined {
  return table === null || !hasTables(room) ? undefined : room.tables[table];
}

/** Returns the number of the table whose match a frame shows. */
export function shownTable({ following, table }: StateFrame): number | null {
  return following ?? table;
}

/** Returns what tells the match that a frame shows from any other. The tables of a round share a match number. */
export function matchKey(frame: StateFrame): string {
  return `${frame.room.match_number} ${frame.room.phase === "lobby" ? "lobby" : shownTable(frame)}`;
}

/** Returns what tells the chat of this device's table from the one before, as it lasts for one round. */
export function tableChatKey({ room, table }: StateFrame): string {
  return `/${room.grouping?.round}/${table}`;
}

export function stillPlaying(room: RoomView): number {
  return room.tables.filter(({ phase }) => phase === "playing").length;
}

export function namesAt(room: RoomView, table: TableView, but?: string | null): string[] {
  return table.players.flatMap((id) => (id === but ? [] : (playerOf(room, id)?.name ?? [])));
}

/** Returns whether a split is worth telling of. One table that seats everyone is not. */
export function dividesPeople({ sizes, left_over }: Grouping): boolean {
  return sizes.length > 1 || (sizes.length > 0 && left_over > 0);
}
