import type { InRoom } from "../../room";
import { TableBadge } from "../../tables/TableBadge";
import { tableColours } from "../../tables/tableColours";
import { tableLine } from "../../tables/tableLine";
import { tables } from "../../tables/words.en";
import { Icon, IconButton } from "../../ui/Icon";
import { words } from "../words.en";
import type { DeskTable } from "./deskTables";
import { Person } from "./Person";

export function TableCard({ frame, game, table, onOpen }: InRoom & { table: DeskTable; onOpen(): void }) {
  const onTv = table.number !== null && frame.room.grouping?.on_tv === table.number;
  return (
    <li class="desk-card" style={tableColours(table)}>
      <header>
        <h3>
          <TableBadge table={table} />
        </h3>
        {onTv && <span class="pill">{words.desk.onTv}</span>}
        {table.result?.place && <span class="pill gold">{tables.place(table.result.place)}</span>}
        <IconButton icon="more" label={words.desk.manage(table.name)} onClick={onOpen} />
      </header>
      <p class="hint">{tableLine(table, game)}</p>
      <ul>
        {table.people.map((player) => {
          const seat = table.seats.findIndex((each) => each.owners.includes(player.id));
          return (
            <li key={player.id}>
              <Person frame={frame} player={player}>
                {table.seats[seat]?.handed && table.seats[seat].bot && <span class="pill">{words.desk.botPlays}</span>}
              </Person>
              {table.awaited.includes(seat) && <Waited seconds={table.seconds} />}
            </li>
          );
        })}
        {table.bots > 0 && <li class="hint">{tables.fillers(table.bots)}</li>}
      </ul>
    </li>
  );
}

/** A turn that has taken this long stands out. */
const SLOW_SECONDS = 60;

export function Waited({ seconds }: { seconds: number }) {
  return (
    <span class={`pill waited ${seconds >= SLOW_SECONDS ? "gold" : ""}`}>
      <Icon name="clock" /> <span class="unseen">{words.desk.theirTurn}</span> {words.desk.waited(seconds)}
    </span>
  );
}
