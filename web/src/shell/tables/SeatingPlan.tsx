import { useState } from "preact/hooks";
import { type InRoom, isHost, playerOf } from "../room";
import type { PlayerView, RoomView, TableView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { namesAt } from "./grouping";
import { numbered, TableList } from "./TableList";
import { tables } from "./words.en";

/** Shows who sits where in the next round. The host can shuffle the tables, or tap someone to move them. */
export function SeatingPlan(props: InRoom) {
  const { link, frame } = props;
  const { room } = frame;
  const [moving, setMoving] = useState<string>();
  const mover = playerOf(room, moving);
  const host = isHost(frame);
  const details = (table: TableView) =>
    host ? (
      <People room={room} table={table} label={tables.move} onPick={setMoving} />
    ) : (
      <p>{tables.people(namesAt(room, table), table.bots)}</p>
    );
  return (
    <>
      {host && (
        <div class="plan-heading">
          <p class="hint">{tables.moveHint}</p>
          <Button onClick={() => link.send({ type: "regroup" })}>{tables.shuffle}</Button>
        </div>
      )}
      <TableList list={numbered(room.tables)} own={frame.table} details={details} />
      {host && mover && <MoveSheet {...props} mover={mover} onClose={() => setMoving(undefined)} />}
    </>
  );
}

interface PeopleProps {
  room: RoomView;
  table: TableView;
  label(name: string): string;
  onPick(player: string): void;
}

function People({ room, table, label, onPick }: PeopleProps) {
  return (
    <div class="table-people">
      {table.players
        .flatMap((id) => playerOf(room, id) ?? [])
        .map(({ id, name, bot, robot }) => (
          <button key={id} type="button" aria-label={label(name)} onClick={() => onPick(id)}>
            <Avatar of={{ name, bot, robot }} /> <bdi>{name}</bdi>
          </button>
        ))}
      {table.bots > 0 && (
        <span class="hint">
          <Icon name="bot" /> {tables.fillers(table.bots)}
        </span>
      )}
    </div>
  );
}

function MoveSheet({ link, frame, mover, onClose }: InRoom & { mover: PlayerView; onClose(): void }) {
  const { room } = frame;
  const sharers = room.players.filter((each) => each !== mover && each.device && each.device === mover.device);
  const hasRoom = (table: TableView) => table.players.length + sharers.length < (room.grouping?.most ?? 0);
  async function move(table: number, swap: string | null = null) {
    if (await link.send({ type: "move_to_table", player: mover.id, table, swap })) onClose();
  }
  return (
    <Sheet title={tables.move(mover.name)} onClose={onClose}>
      <p>{room.tables.some(hasRoom) ? tables.moveHow : tables.swapHow}</p>
      {sharers.length > 0 && <p class="hint">{tables.movesWith(sharers.map(({ name }) => name))}</p>}
      <TableList
        list={numbered(room.tables).filter((table) => !table.players.includes(mover.id))}
        own={null}
        details={(table) => (
          <People room={room} table={table} label={tables.swapWith} onPick={(other) => move(table.number, other)} />
        )}
        action={(table) => hasRoom(table) && <Button onClick={() => move(table.number)}>{tables.moveHere}</Button>}
      />
      <Button icon="plus" onClick={() => move(room.tables.length)}>
        {tables.newTable}
      </Button>
    </Sheet>
  );
}
