import { announced, tilesToGo } from "./lookup";
import type { Scene } from "./types";

/** A race on real tiles reports no positions, so its music goes by the clock. */
const USUAL_RACE_MS = 90_000;
const CLOSING_MS = 60_000;

export function tension({ view, now }: Scene): number {
  const { track, cast, tick_ms } = view.board;
  if (view.starts === null) return 0;
  const time = now?.() ?? 0;
  const within = (share: number) => Math.max(0, Math.min(1, share));
  if (!track) {
    const caught = (0.8 * announced(view, "assassin")) / Math.max(1, cast.assassins - 1);
    return within(Math.max(0.15, caught, view.spree ? 0.7 : 0, 1 - (view.ends * tick_ms - time) / CLOSING_MS));
  }
  if (view.place === "ground") return within((time - view.starts * tick_ms) / USUAL_RACE_MS);
  const left = view.pieces.flatMap((piece) =>
    piece.doing === "playing" ? (tilesToGo(view.board, piece.at) ?? []) : [],
  );
  return within(1 - Math.min(track.length, ...left) / track.length);
}
