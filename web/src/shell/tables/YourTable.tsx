import { useEffect, useState } from "preact/hooks";
import type { InRoom } from "../room";
import type { StateFrame } from "../types.gen";
import { namesAt, ownTable } from "./grouping";
import { tableColours } from "./tableColours";
import { tables } from "./words.en";

const ANNOUNCED_MS = 2600;

/** Shows this device's table large enough to hold up, so that its people can find each other. */
export function YourTable({ frame }: { frame: StateFrame }) {
  const table = ownTable(frame);
  if (!table) return null;
  return (
    <div key={table.name} class="your-table" style={tableColours(table)}>
      <p>{tables.yourTable}</p>
      <strong translate={false}>{table.name}</strong>
      <p>{tables.company(namesAt(frame.room, table, frame.you), table.bots)}</p>
    </div>
  );
}

/** Shows the table over the game for a moment when a round starts. Taps go through it, and the first one ends it. */
export function TableAnnouncement({ frame, game }: InRoom) {
  const round = ownTable(frame)?.phase === "playing" ? `${frame.room.grouping?.round} ${frame.table}` : undefined;
  const [announced, setAnnounced] = useState<string>();
  const due = round !== undefined && round !== announced;
  useEffect(() => {
    if (!due) return;
    const finish = () => setAnnounced(round);
    const timer = setTimeout(finish, ANNOUNCED_MS);
    addEventListener("pointerdown", finish);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", finish);
    };
  }, [round, due]);
  return (
    <div class={`table-announcement ${game.realTime ? "aside" : ""}`} role="status">
      {due && <YourTable frame={frame} />}
    </div>
  );
}
