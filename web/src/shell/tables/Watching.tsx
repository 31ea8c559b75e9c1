import { useState } from "preact/hooks";
import { type InRoom, isHost, playerOf } from "../room";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { hasTables } from "./grouping";
import { WatchSheet } from "./Standings";
import { TableBadge } from "./TableBadge";
import { tables } from "./words.en";

/** Says which table is being watched, with the ways to another and back. */
export function Watching(props: InRoom) {
  const { link, frame } = props;
  const { room } = frame;
  const [switching, setSwitching] = useState(false);
  const table = frame.following === null || room.phase === "lobby" ? undefined : room.tables[frame.following];
  if (!table || !hasTables(room)) return null;
  const me = playerOf(room, frame.you);
  return (
    <div class="banner watching">
      <div>
        <p>
          {tables.watching} <TableBadge table={table} size="small" />
        </p>
        {me && !me.watching && frame.table === null && <p class="hint">{tables.seatNextRound}</p>}
      </div>
      {room.tables.length > (frame.table === null ? 1 : 2) && (
        <Button onClick={() => setSwitching(true)}>{tables.switch}</Button>
      )}
      {(frame.table !== null || isHost(frame) || !me) && (
        <Button onClick={() => link.send({ type: "follow", table: null })}>{t.back}</Button>
      )}
      {switching && <WatchSheet {...props} onClose={() => setSwitching(false)} />}
    </div>
  );
}
