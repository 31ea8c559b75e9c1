import type { SeatLabel } from "../../shell/games";
import type { Action, Board, Facing, Piece, Playing, Point, Role, View } from "./types";
import { pieceNames } from "./words.en";

export const OFFSETS: Record<Facing, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export function pointOf(at: number[]): Point {
  return [at[0] ?? 0, at[1] ?? 0];
}

/** Returns a piece's name. On the ground that is a person's, as an Officer's is anywhere. The rest have their own. */
export function nameOf(view: View, seats: SeatLabel[], piece: number | null): string {
  if (piece === null) return "";
  const seat = view.place === "ground" ? piece : view.pieces[piece]?.role === "officer" && view.pieces[piece].seat;
  return (typeof seat === "number" && seats[seat]?.name) || (pieceNames[piece] ?? "");
}

/** Returns the friend behind a piece in the arena, once it has been caught. */
export function caughtIn(view: View, seats: SeatLabel[], piece: number): SeatLabel | undefined {
  const seen = view.place === "arena" ? view.pieces[piece] : undefined;
  return seen?.role === "officer" ? undefined : seats[seen?.seat ?? -1];
}

export function offers(legal: Action[], type: Action["type"], piece?: number | null): boolean {
  return legal.some(
    (action) => action.type === type && (piece === undefined || ("piece" in action && action.piece === piece)),
  );
}

/** Returns the piece that a watcher has bet on, if any. */
export function betOf({ prediction }: Pick<Playing, "prediction">): number | null {
  return prediction?.chosen ? Number(prediction.chosen) : null;
}

export function announced(view: View, role: Role): number {
  return view.pieces.filter((piece) => piece.role === role).length;
}

export function isOnStage(piece: Piece): boolean {
  return piece.doing !== "waiting" && piece.doing !== "gone";
}

export function finishLine({ track }: Pick<Board, "track">): Point[] {
  if (!track) return [];
  const [across, down] = OFFSETS[track.facing];
  return track.lanes.map(([x, y]) => [x + across * track.length, y + down * track.length]);
}

/** Returns where the lane that a piece is in ends. */
export function finishAhead(board: Board, at: number[]): Point | undefined {
  const [across, along] = board.track?.facing === "east" ? ([1, 0] as const) : ([0, 1] as const);
  return finishLine(board).find((spot) => spot[across] === at[across] && spot[along] >= (at[along] ?? 0));
}

export function tilesToGo(board: Board, at: number[]): number | undefined {
  const [finish, [x, y]] = [finishAhead(board, at), pointOf(at)];
  return finish && Math.abs(finish[0] - x) + Math.abs(finish[1] - y);
}
