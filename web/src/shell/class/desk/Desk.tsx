import { useState } from "preact/hooks";
import { useGameList } from "../../games";
import type { ClientFrame } from "../../link/LiveSocket";
import { type InRoom, playerOf } from "../../room";
import { TableBadge } from "../../tables/TableBadge";
import type { StateFrame } from "../../types.gen";
import { Button, ConfirmButton } from "../../ui/Button";
import { DownloadResults } from "../DownloadResults";
import { Names } from "../Names";
import { words } from "../words.en";
import { type DeskTable, deskTables, hasDroppedOff, longestWait } from "./deskTables";
import { Person } from "./Person";
import { TableCard, Waited } from "./TableCard";
import { TableSheet } from "./TableSheet";
import { useWaiting } from "./useWaiting";
import "./desk.css";

/** Shows every table, and first those that need the host. The tables keep their order, so none moves under a finger. */
export function Desk({ onLeave, ...inRoom }: InRoom & { onLeave?: () => void }) {
  const { link, frame } = inRoom;
  const { room } = frame;
  const turnBased = !!useGameList()?.find((game) => game.id === room.game)?.turn_based;
  const [waiting, askNow] = useWaiting(
    link,
    [room, ...room.tables].some(({ phase }) => phase === "playing"),
  );
  const tables = deskTables(room, waiting, turnBased);
  const [opened, setOpened] = useState<number | null>(null);
  const chosen = opened === null ? undefined : tables[opened];
  const playing = tables.filter((table) => table.phase === "playing");
  const paused = playing.every((table) => table.paused);
  const unseated = room.players.filter(
    (player) => !player.bot && player.id !== frame.you && !tables.some((table) => table.players.includes(player.id)),
  );

  async function send(command: ClientFrame) {
    const taken = await link.send(command);
    askNow();
    return taken;
  }

  function watch(table: number) {
    link.send({ type: "follow", table });
    onLeave?.();
  }

  return (
    <div class="desk">
      <div class="desk-bar">
        <h2>{words.desk.summary(playing.length, tables.length)}</h2>
        {playing.length > 0 && (
          <Button
            kind="primary"
            icon={paused ? "play" : "pause"}
            onClick={() => send({ type: "pause", paused: !paused })}
          >
            {paused ? words.desk.resumeAll : words.desk.pauseAll}
          </Button>
        )}
      </div>
      {playing.length > 0 && (
        <Attention frame={frame} tables={tables} onOpen={(table) => setOpened(table.number ?? 0)} />
      )}
      <ul class="desk-tables">
        {tables.map((table, index) => (
          <TableCard key={index} {...inRoom} table={table} onOpen={() => setOpened(index)} />
        ))}
      </ul>
      {unseated.length > 0 && (
        <p class="desk-unseated">
          <strong>{words.desk.noSeat}</strong>
          {unseated.map((player) => (
            <Person key={player.id} frame={frame} player={player} />
          ))}
        </p>
      )}
      <div class="buttons">
        <Names {...inRoom} />
        <DownloadResults {...inRoom} />
        {typeof room.grouping?.on_tv === "number" && (
          <Button icon="tv" onClick={() => send({ type: "show_table", table: null })}>
            {words.desk.tvShowsAll}
          </Button>
        )}
        {room.tables.length > 1 && (
          <ConfirmButton
            key={room.grouping?.round}
            question={words.desk.regroupSure}
            onClick={() => send({ type: "start", regroup: true, interrupt: true })}
          >
            {words.desk.regroup}
          </ConfirmButton>
        )}
        {playing.length > 0 && (
          <ConfirmButton question={words.desk.stopSure} onClick={() => send({ type: "lobby" })}>
            {words.desk.stop}
          </ConfirmButton>
        )}
      </div>
      {chosen && <TableSheet {...inRoom} table={chosen} send={send} onWatch={watch} onClose={() => setOpened(null)} />}
    </div>
  );
}

/** Shows the turn that has waited longest, and who has dropped off. Each leads to its table. */
function Attention({
  frame,
  tables,
  onOpen,
}: {
  frame: StateFrame;
  tables: DeskTable[];
  onOpen(table: DeskTable): void;
}) {
  const slowest = longestWait(tables);
  const awaited = slowest?.awaited.flatMap((seat) => slowest.seats[seat]?.players ?? []) ?? [];
  const dropped = tables.flatMap((table) => table.people.filter(hasDroppedOff).map(({ id }) => ({ table, id })));
  const chip = (table: DeskTable, ids: string[]) => (
    <button key={ids[0]} type="button" onClick={() => onOpen(table)}>
      {table.number !== null && <TableBadge table={table} size="small" />}
      {ids
        .flatMap((id) => playerOf(frame.room, id) ?? [])
        .map((player) => (
          <Person key={player.id} frame={frame} player={player} />
        ))}
    </button>
  );
  return (
    <div class="desk-attention">
      {slowest && (
        <section>
          <h3>
            {words.desk.longest} <Waited seconds={slowest.seconds} />
          </h3>
          {chip(slowest, awaited)}
        </section>
      )}
      <section>
        <h3>{dropped.length ? words.desk.droppedOff(dropped.length) : words.desk.allHere}</h3>
        <div>{dropped.map(({ table, id }) => chip(table, [id]))}</div>
      </section>
    </div>
  );
}
