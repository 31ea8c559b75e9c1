import { cardOf } from "../games";
import { type InRoom, playerOf } from "../room";
import { tableColours } from "../tables/tableColours";
import { tableLine } from "../tables/tableLine";
import { tables } from "../tables/words.en";
import type { RoomView, TableView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { CardGrid } from "./CardGrid";
import { nameWidth } from "./gridLayout";
import { usePages } from "./usePages";
import { useShownTables } from "./useShownTables";
import { words } from "./words.en";

/** With more tables than this, they take several pages. */
const MOST_ON_A_PAGE = 16;
const MOST_ON_A_LOBBY_PAGE = 25;
const NAMES_A_COLUMN = 6;
/** Under a line on how a table is doing, its names are this much smaller. */
const SMALL_NAMES = 0.8;

/** Shows every table: its people in the lobby, and its result or a contest's ranking at the end. */
export function Overview(props: InRoom & { onFollow: ((table: number) => void) | undefined }) {
  const { frame, game, onFollow } = props;
  const room = { ...frame.room, tables: useShownTables(props) };
  const lobby = room.phase === "lobby";
  const most = Math.max(...room.tables.map(({ players, bots }) => players.length + Math.min(bots, 1)));
  const columns = lobby ? Math.ceil(most / NAMES_A_COLUMN) : most > 2 * NAMES_A_COLUMN ? 3 : 2;
  const lines = Math.ceil(most / columns);
  const seated = room.tables.flatMap(({ players }) => players);
  const name = nameWidth(seated.map((id) => playerOf(room, id)?.name ?? ""));
  const card = lobby
    ? { width: Math.max(9.6, name) * columns, height: 2.5 + 1.2 * lines }
    : { width: Math.max(6.9, SMALL_NAMES * name) * columns, height: 5.2 + 0.95 * lines };
  const place = ({ result }: TableView) => result?.place ?? room.tables.length + 1;
  const ranked = [...room.tables.entries()].sort(([, a], [, b]) => place(a) - place(b));
  const { shown, label } = usePages(ranked, lobby ? MOST_ON_A_LOBBY_PAGE : MOST_ON_A_PAGE);
  const allLevel = room.tables.every((table) => place(table) === 1);
  const leftOver = room.players.filter(({ id, bot, watching }) => !bot && !watching && !seated.includes(id));
  const aside = lobby
    ? leftOver.length
      ? words.leftOver(leftOver.map(({ name }) => name))
      : cardOf(room.game)?.title
    : onFollow && words.followHint;
  return (
    <>
      <h2 class="tv-heading">
        {heading(room)} <small>{label || aside}</small>
      </h2>
      <CardGrid card={card}>
        {shown.map(([number, table]) => (
          <li
            key={number}
            class={`tv-card ${place(table) === 1 && !allLevel ? "best" : ""}`}
            style={tableColours(table)}
          >
            <h3>
              {table.result?.place && !allLevel && <span class="tv-place">{tables.place(table.result.place)}</span>}
              <span translate={false}>{table.name}</span>
              {!!table.result?.winners.length && !table.result.place && <Icon name="check" />}
            </h3>
            {!lobby && <p class={`tv-line ${table.result ? "long" : ""}`}>{tableLine(table, game)}</p>}
            <People room={room} table={table} columns={columns} />
            {onFollow && <button type="button" aria-label={words.watch(table.name)} onClick={() => onFollow(number)} />}
          </li>
        ))}
      </CardGrid>
    </>
  );
}

function heading(room: RoomView): string {
  if (room.phase === "lobby") return words.findTable;
  if (room.tables.every((table) => table.result?.place === 1)) return tables.allTied;
  if (room.tables.some((table) => table.result?.place)) return tables.ranking;
  return words.allFinished;
}

function People({ room, table, columns }: { room: RoomView; table: TableView; columns: number }) {
  return (
    <ul class="tv-people" style={{ "--columns": columns }}>
      {table.players
        .flatMap((id) => playerOf(room, id) ?? [])
        .map((player) => (
          <li key={player.id}>
            <Avatar of={player} mood={player.connected ? "calm" : "asleep"} />
            <bdi>{player.name}</bdi>
          </li>
        ))}
      {table.bots > 0 && <li class="fillers">{tables.fillers(table.bots)}</li>}
    </ul>
  );
}
