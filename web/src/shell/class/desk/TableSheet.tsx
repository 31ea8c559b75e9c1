import type { ClientFrame } from "../../link/LiveSocket";
import { hasOwnDevice, type InRoom, playerOf } from "../../room";
import { tableLine } from "../../tables/tableLine";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words.en";
import { words } from "../words.en";
import type { DeskTable } from "./deskTables";
import { Person } from "./Person";
import { Waited } from "./TableCard";

interface TableSheetProps extends InRoom {
  table: DeskTable;
  send(command: ClientFrame): Promise<boolean>;
  onWatch(table: number): void;
  onClose(): void;
}

/** Shows what the host can do for one table, and for each of its seats. */
export function TableSheet(props: TableSheetProps) {
  const { frame, game, table, send, onWatch, onClose } = props;
  const { number } = table;
  const { grouping } = frame.room;
  const canShow = number !== null && table.phase !== "lobby" && !grouping?.deal_hidden;
  const onTv = grouping?.on_tv === number;
  const playingHere = frame.seats.length > 0 && frame.room.phase === "playing";
  const sendAndClose = async (command: ClientFrame) => (await send(command)) && onClose();
  return (
    <Sheet title={table.name} onClose={onClose}>
      <p>{tableLine(table, game)}</p>
      <ul class="desk-seats">
        {table.seats.map((seat, index) => (
          <Seat key={index} {...props} seat={seat} index={index} />
        ))}
      </ul>
      {table.awaited.length > 0 && <p class="hint">{words.desk.skipHint}</p>}
      <SpareDevices {...props} />
      {canShow && (
        <Button icon="tv" onClick={() => sendAndClose({ type: "show_table", table: onTv ? null : number })}>
          {onTv ? words.desk.tvShowsAll : words.desk.toTv}
        </Button>
      )}
      {canShow && !playingHere && <Button onClick={() => onWatch(number)}>{words.desk.watch}</Button>}
      {number !== null && table.phase === "playing" && (
        <Button
          icon={table.paused ? "play" : "pause"}
          onClick={() => sendAndClose({ type: "pause", table: number, paused: !table.paused })}
        >
          {table.paused ? words.desk.resume : words.desk.pause}
        </Button>
      )}
    </Sheet>
  );
}

/** Offers to move everyone on a device that has dropped off to one that has joined since, and has no seat. */
function SpareDevices({ frame: { room, you }, table, send }: TableSheetProps) {
  const lost = table.people.filter((player) => hasOwnDevice(player) && !player.connected);
  const seated = [...room.tables, ...room.seats].flatMap(({ players }) => players);
  const spare = room.players.filter(
    (it) => hasOwnDevice(it) && it.connected && it.id !== you && !seated.includes(it.id),
  );
  if (lost.length && !spare.length) return <p class="hint">{words.desk.spareHint}</p>;
  const moves = lost.flatMap((player) => spare.map((newcomer) => ({ player, newcomer })));
  return (
    <>
      {moves.map(({ player, newcomer }) => (
        <Button
          key={player.id + newcomer.id}
          onClick={() => send({ type: "reunite", player: player.id, newcomer: newcomer.id })}
        >
          {words.desk.moveDevice(player.name, newcomer.name)}
        </Button>
      ))}
    </>
  );
}

function Seat(props: TableSheetProps & { seat: DeskTable["seats"][number]; index: number }) {
  const { frame, table, send, seat, index } = props;
  const owners = seat.owners.flatMap((id) => playerOf(frame.room, id) ?? []);
  const standIn = seat.handed && (seat.bot ? words.desk.botPlays : t.play.standIn);
  const where = { table: table.number, seat: index };
  const awaited = table.awaited.includes(index);
  return (
    <li>
      <p>
        {owners.map((player) => (
          <Person key={player.id} frame={frame} player={player} />
        ))}
        {!owners.length && <bdi>{seat.name}</bdi>}
        {standIn && <span class="pill">{standIn}</span>}
        {awaited && <Waited seconds={table.seconds} />}
      </p>
      <div class="buttons">
        {awaited && <Button onClick={() => send({ type: "skip", ...where })}>{t.play.skip}</Button>}
        {!seat.bot && (
          <Button icon="bot" onClick={() => send({ type: "hand_seat", ...where, bot: "sharp" })}>
            {words.desk.toBot}
          </Button>
        )}
        {seat.handed && owners.length > 0 && (
          <Button onClick={() => send({ type: "hand_seat", ...where })}>{t.play.giveBack}</Button>
        )}
      </div>
    </li>
  );
}
