import { hasOwnDevice } from "../room";
import type { PlayerView, RoomView } from "../types.gen";

/** The people who are away, and whom this player might be, on a new device. */
export function mightBe(room: RoomView, newcomer: PlayerView): PlayerView[] {
  const playing =
    room.phase === "playing" && room.seats.some((seat) => [...seat.players, ...seat.owners].includes(newcomer.id));
  if (!hasOwnDevice(newcomer) || !newcomer.connected || playing) return [];
  return room.players.filter((player) => hasOwnDevice(player) && !player.connected);
}

/** Someone who has joined under the name of a player who is away, and so was given a number after it. */
export function likelyReturn(room: RoomView): { newcomer: PlayerView; player: PlayerView } | undefined {
  const plain = (player: PlayerView) => player.name.replace(/ \d+$/, "").toLowerCase();
  return room.players.flatMap((newcomer) =>
    mightBe(room, newcomer)
      .filter((player) => player.name.toLowerCase() === plain(newcomer))
      .map((player) => ({ newcomer, player })),
  )[0];
}
