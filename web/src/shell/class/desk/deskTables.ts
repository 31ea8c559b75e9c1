import { playerOf } from "../../room";
import type { PlayerView, RoomView, TableView, Waiting } from "../../types.gen";
import { words } from "../words.en";

/** A table, with all that the host is told of it. */
export interface DeskTable extends TableView {
  /** It is null in a room that isn't split. */
  number: number | null;
  people: PlayerView[];
  seats: Waiting["seats"];
  /** The seats of the people whose turn it is. */
  awaited: number[];
  seconds: number;
}

const ONLY_TABLE = { name: words.desk.oneTable, colour: "#5b3de8", bots: 0, progress: null, result: null };

/** Returns the room's tables. A room that isn't split counts as one. */
export function deskTables(room: RoomView, waiting: Waiting[], turnBased: boolean): DeskTable[] {
  const split = room.tables.length > 0;
  const players = [...new Set(room.seats.flatMap((seat) => seat.owners))];
  const tables = split ? room.tables : [{ ...ONLY_TABLE, players, phase: room.phase, paused: room.paused }];
  return tables.map((table, number) => {
    const wait = table.phase === "playing" ? waiting.find((each) => each.table === number) : undefined;
    return {
      ...table,
      number: split ? number : null,
      people: table.players.flatMap((id) => playerOf(room, id) ?? []),
      seats: wait?.seats ?? [],
      awaited: wait && turnBased && !table.paused ? wait.to_act.filter((seat) => !wait.seats[seat]?.bot) : [],
      seconds: wait?.seconds ?? 0,
    };
  });
}

export function longestWait(tables: DeskTable[]): DeskTable | undefined {
  return tables.filter((table) => table.awaited.length).sort((a, b) => b.seconds - a.seconds)[0];
}

export function hasDroppedOff(player: PlayerView): boolean {
  return !player.bot && !player.connected;
}
