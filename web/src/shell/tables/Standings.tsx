import { withRealName } from "../class/realNames";
import { type InRoom, playerOf } from "../room";
import type { StateFrame } from "../types.gen";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { ownTable, shownTable } from "./grouping";
import { TableBadge } from "./TableBadge";
import { type NumberedTable, numbered, TableList } from "./TableList";
import { tableLine } from "./tableLine";
import { tables } from "./words.en";

/** Shows how every table is doing, in a contest's order once it has one, with a button to watch each. */
function Standings({ link, frame, game, onWatch }: InRoom & { onWatch?(): void }) {
  const { room } = frame;
  const hidden = room.grouping?.deal_hidden;
  const placeOf = ({ result }: NumberedTable) => result?.place ?? room.tables.length + 1;
  const list = numbered(room.tables).sort((a, b) => placeOf(a) - placeOf(b));
  const namesAt = ({ players }: NumberedTable) =>
    players.flatMap((id) => playerOf(room, id) ?? []).map((player) => withRealName(frame, player));

  function watchButton({ number, phase }: NumberedTable) {
    if (hidden || number === frame.table || number === shownTable(frame) || phase === "lobby") return null;
    const watch = async () => (await link.send({ type: "follow", table: number })) && onWatch?.();
    return <Button onClick={watch}>{phase === "playing" ? tables.watch : tables.look}</Button>;
  }

  return (
    <>
      {hidden && <p class="hint">{tables.dealHidden}</p>}
      <TableList
        list={list}
        own={frame.table}
        before={({ result }) => result?.place && <strong class="table-place">{tables.place(result.place)}</strong>}
        details={(table) => (
          <>
            <p class="table-line">{tableLine(table, game)}</p>
            <p class="hint">{tables.people(namesAt(table), table.bots)}</p>
          </>
        )}
        action={watchButton}
      />
    </>
  );
}

export function WatchSheet(props: InRoom & { onClose(): void }) {
  return (
    <Sheet title={tables.watchAnother} onClose={props.onClose}>
      <Standings {...props} onWatch={props.onClose} />
    </Sheet>
  );
}

export function StandingsPanel(props: InRoom) {
  const ranked = props.frame.room.tables.some(({ result }) => result?.place);
  return (
    <section class="panel">
      <h2>{ranked ? tables.ranking : tables.title}</h2>
      <Standings {...props} />
    </section>
  );
}

/** Shows which table did a contest best, once the last has finished. */
export function ContestWinner({ frame }: { frame: StateFrame }) {
  const ranked = frame.room.tables.filter(({ result }) => result?.place);
  const best = ranked.filter(({ result }) => result?.place === 1);
  const place = ownTable(frame)?.result?.place;
  const tie = best.length === ranked.length;
  return (
    <div class="contest-winner" role="status">
      {best.length > 0 && (
        <section class="hero">
          <h2>{tie ? tables.allTied : tables.best(best.length)}</h2>
          {!tie && (
            <p>
              {best.map((table) => (
                <TableBadge key={table.name} table={table} size={best.length > 2 ? "medium" : "large"} />
              ))}
            </p>
          )}
          {place && !tie && <p>{tables.yourPlace(place, ranked.length)}</p>}
        </section>
      )}
    </div>
  );
}
