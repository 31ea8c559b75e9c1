import { useRef } from "preact/hooks";
import { toType, useServerAddress } from "../address";
import { lastOf } from "../lists";
import { Banners } from "../play/Banners";
import { feedOf } from "../play/Chat";
import type { Line } from "../play/useChats";
import { type InRoom, playerOf } from "../room";
import { pageSeconds } from "../show/moments";
import { useWakeUp } from "../show/useWakeUp";
import { TableBadge } from "../tables/TableBadge";
import type { RoomView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { t } from "../words.en";
import { words } from "./words.en";

const NOTICE_SECONDS = 6;

type Follow = (table: number | null) => void;

/** The one line that the game leaves free: the table that is followed, any banner, the latest notice, and the code. */
export function Footer({ follow, ...inRoom }: InRoom & { follow: Follow | undefined }) {
  const { room, following } = inRoom.frame;
  return (
    <footer class="tv-footer">
      {follow && following !== null && <Following room={room} table={following} follow={follow} />}
      <div class="tv-banners">
        <Banners {...inRoom} />
      </div>
      <Notice {...inRoom} />
      {!room.classroom?.safeguards.code_hidden && !room.locked && <Code room={room} />}
    </footer>
  );
}

function Following({ room: { tables }, table, follow }: { room: RoomView; table: number; follow: Follow }) {
  const shown = tables[table];
  if (!shown) return null;
  return (
    <div class="tv-following">
      <IconButton icon="left" label={words.earlier} onClick={() => follow((table || tables.length) - 1)} />
      <h2>
        <TableBadge table={shown} />
      </h2>
      <IconButton icon="right" label={words.later} onClick={() => follow((table + 1) % tables.length)} />
      <Button kind="quiet" onClick={() => follow(null)}>
        {words.allTables}
      </Button>
    </div>
  );
}

/** Returns the feed's last line, but not "Ada stopped the game", which under a running game would be taken for news. */
function latestLine(inRoom: InRoom): Line | undefined {
  const { classroom, players } = inRoom.frame.room;
  // A line may have a name that a child typed, which has since become their real name.
  const mayShow = (name: string) => !classroom || players.some((player) => player.name === name);
  const lines = feedOf(inRoom).filter(
    (line) =>
      mayShow(line.name) && ("text" in line || (line.kind !== "stopped" && (!line.other || mayShow(line.other)))),
  );
  return lastOf(lines);
}

/** Shows each new line of the feed for a few seconds. */
function Notice(inRoom: InRoom) {
  const line = latestLine(inRoom);
  const seen = useRef({ number: line?.number ?? 0, at: -Infinity });
  if (line && line.number > seen.current.number) seen.current = { number: line.number, at: pageSeconds() };
  const left = seen.current.at + NOTICE_SECONDS - pageSeconds();
  useWakeUp(left > 0 ? left : undefined);
  return (
    <div class="tv-notice" role="log">
      {line && left > 0 && (
        <p key={line.number} class="fades">
          {"text" in line ? (
            <>
              <Avatar of={playerOf(inRoom.frame.room, line.player) ?? line} /> <bdi class="who">{line.name}</bdi>{" "}
              <bdi translate>{line.text}</bdi>
            </>
          ) : (
            t.notice(line)
          )}
        </p>
      )}
    </div>
  );
}

function Code({ room }: { room: RoomView }) {
  const { base } = useServerAddress(room);
  return (
    <p class="tv-code">
      {base && (
        <span class="url" translate={false}>
          {toType(base)}
        </span>
      )}
      <span class="unseen">{t.invite.code}</span>
      <strong class="code" translate={false}>
        {room.code}
      </strong>
    </p>
  );
}
