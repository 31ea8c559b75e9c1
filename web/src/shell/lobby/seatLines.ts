/** What the lobby says about who has a seat. */
import { hostsWithoutPlaying } from "../room";
import { proposal } from "../tables/grouping";
import { tables } from "../tables/words.en";
import type { PlayerView, RoomView, StateFrame } from "../types.gen";
import { t } from "../words.en";

function people(room: RoomView): number {
  return room.players.filter((player) => !player.bot && !player.watching).length;
}

/** Says how a game with `most` seats suits those who are here. */
export function fit(room: RoomView, most: number, leftOver = 0): string {
  if (people(room) > most) return tables.seats(people(room), leftOver);
  const benched = room.players.filter((player) => !player.watching).length - most;
  return benched > 0 && room.tables.length < 2 ? t.lobby.botsSitOut(benched) : t.lobby.seatsAll;
}

/** Counts those of `listed` who will play. Seats are counted only where they are all that the room is likely to need. */
export function headCount(frame: StateFrame, listed: PlayerView[]): string {
  const { room } = frame;
  if (room.tables.length || proposal(room) || hostsWithoutPlaying(frame))
    return `${listed.filter(({ watching }) => !watching).length}`;
  const taken = room.seats.filter(({ owners }) => owners.length).length;
  return room.phase === "lobby" ? t.lobby.seatsTaken(taken, room.most_seats) : "";
}

/** Says why no bot can be added. With more people than seats, the lobby's proposal of tables says it all. */
export function whyNoBot(room: RoomView): string | undefined {
  const full = room.seats.length >= room.most_seats && people(room) <= room.most_seats && room.tables.length < 2;
  return full ? t.lobby.noSeatForBot(room.most_seats) : undefined;
}
