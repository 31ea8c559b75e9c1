/** The pictures in which several tables are compared. */
import type { AnyGame } from "../games";
import { Robot } from "../robots/Robot";
import { playerOf } from "../room";
import { TableBadge } from "../tables/TableBadge";
import { tableColours } from "../tables/tableColours";
import { tableLine } from "../tables/tableLine";
import { CardGrid } from "../tv/CardGrid";
import type { PlayerView, RoomView, TableView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { words } from "./words.en";

/** With more tables than this, a card has room for only a word or two. */
const MOST_IN_FULL = 12;
const MOST_HEADS = 5;
const MOST_BADGES = 3;
const MOST_CHEERING = 12;

/** Returns whether a table won, if its seats all won or all lost. */
export function wonAsOne({ result, players, bots }: TableView): boolean | undefined {
  const count = result?.winners.length ?? 0;
  return count === 0 ? false : count >= players.length + bots || undefined;
}

function peopleAt(room: RoomView, table: TableView): PlayerView[] {
  return table.players.flatMap((id) => playerOf(room, id) ?? []);
}

/** Shows a card for each table. Those that are `up` show how it did. */
export function TableCards({ room, game, up }: { room: RoomView; game: AnyGame; up: number[] }) {
  const full = room.tables.length <= MOST_IN_FULL;
  return (
    <CardGrid card={full ? { width: 12, height: 8 } : { width: 9.6, height: 3.9 }}>
      {room.tables.map((table, number) => {
        const winners = up.includes(number) ? (table.result?.winners ?? []) : undefined;
        const line = winners && (full ? tableLine(table, game) : words.inShort(wonAsOne(table), winners));
        const look = winners ? `face-up ${wonAsOne(table) ? "won" : ""}` : "";
        return (
          <li key={table.name} class={`tv-card ${look}`} style={tableColours(table)}>
            <h3 translate={false}>
              <span>{table.name}</span>
            </h3>
            {full && (
              <p class="table-heads">
                {peopleAt(room, table)
                  .slice(0, MOST_HEADS)
                  .map((player) => (
                    <Avatar
                      key={player.id}
                      of={player}
                      mood={winners ? (winners.includes(player.name) ? "happy" : "calm") : "thinking"}
                    />
                  ))}
              </p>
            )}
            <p class={`tv-line ${full ? "long" : ""}`}>{line ?? "?"}</p>
          </li>
        );
      })}
    </CardGrid>
  );
}

export function BestTables({ room, best }: { room: RoomView; best: TableView[] }) {
  const people = best.flatMap((table) => peopleAt(room, table));
  // Where there is no room for everyone, nobody is singled out.
  const cheering = best.length > MOST_BADGES || people.length > MOST_CHEERING ? [] : people;
  return (
    <div class={`best-tables ${cheering.length > MOST_CHEERING / 2 || best.length > 1 ? "many" : ""}`}>
      <p style={{ "--tables": best.length }}>
        {best.map((table) => (
          <TableBadge key={table.name} table={table} />
        ))}
      </p>
      <ul>
        {cheering.map((player) => (
          <li key={player.id}>
            <Robot of={player} mood="happy" />
            <bdi>{player.name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
