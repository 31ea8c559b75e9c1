import type { Someone } from "../../../shell/robots/Robot";
import { maskOf } from "./art/masks";
import { maskNames } from "./art/masks.en";
import type { Happening, Party, Piece, Spot, Tile } from "./types";

export const WAYS: Record<Tile["facing"], Spot> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const isRace = ({ board }: Pick<Party, "board">) => board.options.mode === "race";

export const same = (one: Spot, other: Spot | null | undefined) => one[0] === other?.[0] && one[1] === other[1];

export const stepsBetween = (one: Spot, other: Spot) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

export function ahead([x, y]: Spot, { facing, steps }: Tile): Spot {
  return [x + WAYS[facing][0] * steps, y + WAYS[facing][1] * steps];
}

/** Returns a straight move as its direction and its length. */
export function moveBetween(from: Spot, to: Spot): Tile {
  const facing = to[0] < from[0] ? "west" : to[1] < from[1] ? "north" : to[1] > from[1] ? "south" : "east";
  return { facing, steps: stepsBetween(from, to) };
}

export const isStruck = ({ did }: Piece) => did === "sent_back" || did === "benched";

export const friendIn = (seats: Someone[], seat: number | null): Someone => seats[seat ?? -1] ?? { name: "" };

export const maskName = (piece: Piece | undefined) => (piece ? maskNames[maskOf(piece.look)] : "");

/** Returns what a piece is called: by its mask, or once that is off, by the friend's name. */
export function nameOf(piece: Piece, seats: Someone[]): string {
  return piece.seat === null ? maskName(piece) : friendIn(seats, piece.seat).name;
}

/** Returns what happened on the last beat of this dash or round, or on the last few. */
export function lately({ log, beat, played }: Party, beats = 1): Happening[] {
  return log.filter((each) => each.beat >= beat - Math.min(beats, played));
}

/** Returns whether a racer's mask had come off before a beat. It then stays off for the rest of the dash. */
export function wasBare(view: Party, piece: Piece | undefined, beat: number): boolean {
  const seat = isRace(view) ? (piece?.seat ?? -1) : -1;
  const unmasks = (each: Happening) => (each.kind === "miss" ? each.by.includes(seat) : each.seat === seat);
  return lately(view, view.played).some((each) => each.beat < beat && unmasks(each));
}

/** Returns the seats with their players, most points first. */
export function ranked({ players }: Party) {
  return players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.points - a.points);
}

/** Returns a value that changes whenever the pieces move or are laid out anew. */
export const momentOf = ({ dash, beat }: Party) => `${dash} ${beat}`;

/** Returns a watcher's bet on a piece, as the server writes it. */
export const betOn = ({ dash }: Party, { id }: Piece) => `${dash}:${id}`;
