import { type InRoom, playerOf } from "../room";
import { tableColours } from "../tables/tableColours";
import { tableLine } from "../tables/tableLine";
import { tables } from "../tables/words.en";
import type { RoomView, TableView } from "../types.gen";
import { Icon } from "../ui/Icon";
import { CardGrid } from "./CardGrid";
import { words } from "./words.en";

/** With more tables than this, there is no room for their people once they play. */
const MOST_WITH_NAMES = 16;
const NAMES_A_COLUMN = 6;

/** Shows every table: its people in the lobby, how far it has got in play, and a contest's ranking at the end. */
export function Overview(props: InRoom & { onFollow: ((table: number) => void) | undefined }) {
  const { frame, game, onFollow } = props;
  const { room } = frame;
  const lobby = room.phase === "lobby";
  const withNames = lobby || room.tables.length <= MOST_WITH_NAMES;
  const most = Math.max(...room.tables.map(({ players, bots }) => players.length + Math.min(bots, 1)));
  const columns = lobby ? Math.ceil(most / NAMES_A_COLUMN) : most > 2 * NAMES_A_COLUMN ? 3 : 2;
  const lines = withNames ? Math.ceil(most / columns) : 0;
  const card = lobby
    ? { width: 8.2 * columns, height: 2.5 + 1.2 * lines }
    : { width: withNames ? 6 * columns : 9, height: 5.2 + 0.95 * lines };
  const place = ({ result }: TableView) => result?.place ?? room.tables.length + 1;
  const ranked = [...room.tables.entries()].sort(([, a], [, b]) => place(a) - place(b));
  return (
    <>
      <h2 class="tv-heading">
        {heading(room)} <small>{room.grouping?.deal_hidden ? words.contest : onFollow && words.followHint}</small>
      </h2>
      <CardGrid card={card}>
        {ranked.map(([number, table]) => (
          <li key={number} class={`tv-card ${place(table) === 1 ? "best" : ""}`} style={tableColours(table)}>
            <h3>
              {table.result?.place && <span class="tv-place">{tables.place(table.result.place)}</span>}
              <span translate={false}>{table.name}</span>
              {table.paused && <Icon name="pause" />}
              {table.phase === "over" && !table.result?.place && <Icon name="check" />}
            </h3>
            {!lobby && <p class={`tv-line ${table.result ? "long" : ""}`}>{tableLine(table, game)}</p>}
            {withNames && <People room={room} table={table} columns={columns} />}
            {!!table.progress?.total && (
              <i class="tv-progress" style={{ "--done": (table.progress.done ?? 0) / table.progress.total }} />
            )}
            {onFollow && <button type="button" aria-label={words.watch(table.name)} onClick={() => onFollow(number)} />}
          </li>
        ))}
      </CardGrid>
    </>
  );
}

function heading(room: RoomView): string {
  if (room.phase === "lobby") return words.findTable;
  if (room.tables.some((table) => table.result?.place)) return tables.ranking;
  const done = room.tables.filter((table) => table.phase === "over").length;
  return done === room.tables.length ? words.allFinished : words.finished(done, room.tables.length);
}

function People({ room, table, columns }: { room: RoomView; table: TableView; columns: number }) {
  return (
    <ul class="tv-people" style={{ "--columns": columns }}>
      {table.players.map((id) => (
        <li key={id}>
          <bdi>{playerOf(room, id)?.name}</bdi>
        </li>
      ))}
      {table.bots > 0 && <li class="fillers">{tables.fillers(table.bots)}</li>}
    </ul>
  );
}
