/** What the lobby says and offers beside Start. */
import { eveningOf } from "../evening/eveningOf";
import { cardOf } from "../games";
import { hostName, hostsWithoutPlaying, isHost } from "../room";
import { hasTables, proposal } from "../tables/grouping";
import { tables } from "../tables/words.en";
import type { StateFrame } from "../types.gen";
import { t } from "../words.en";

export function dockLine(frame: StateFrame): string | undefined {
  const { room } = frame;
  const running = hostsWithoutPlaying(frame);
  if (running && room.blocker?.code === "too_few") return t.lobby.awaitingPlayers(room.most_seats);
  if (room.blocker) return t.lobby.blocked(room.blocker, room.bots_fill);
  if (!isHost(frame) && room.host) return t.lobby.waitingFor(hostName(frame));
  const proposed = proposal(room);
  if (proposed) return tables.split(proposed, cardOf(room.game));
  return running && !hasTables(room) ? t.lobby.moreTables(room.most_seats) : undefined;
}

/** A teacher is offered the lesson beside Start, once the first game could begin. An evening has lessons of its own. */
export function lessonIsDue(frame: StateFrame): boolean {
  const { room } = frame;
  return hostsWithoutPlaying(frame) && !room.match_number && !room.blocker && !eveningOf(room);
}
