import type { InRoom } from "../room";
import { words } from "./words.en";

/** Shows the host every table. */
export function HostDesk({ frame }: InRoom) {
  return (
    <div class="scroller">
      <h2>{words.desk.title}</h2>
      <ul>
        {frame.room.tables.map((table) => (
          <li key={table.name}>{table.name}</li>
        ))}
      </ul>
    </div>
  );
}
