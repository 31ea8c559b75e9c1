/** What each tool does to a level. Whether the result can be played is for the server to say. */
import { same } from "../board/layout";
import type { Facing, Spot, Types } from "../types";
import type { w } from "./words.en";

export type Tool = keyof typeof w.tools;
export type Deal = Pick<Types["reference"]["levels"][number]["deal"], "board" | "warhead" | "players" | "robots">;

export const FACINGS: Facing[] = ["north", "east", "south", "west"];
export const MOST = { player: 4, mower: 40, side: 20 };

const turned = <T extends { facing: Facing }>(piece: T): T => ({
  ...piece,
  facing: FACINGS[(FACINGS.indexOf(piece.facing) + 1) % 4],
});

function withGround(deal: Deal, [x = 0, y = 0]: Spot, ground: string): Deal {
  return {
    ...deal,
    board: deal.board.map((row, at) => (at === y ? row.slice(0, x) + ground + row.slice(x + 1) : row)),
  };
}

export function stroked(deal: Deal, at: [number, number], tool: Tool, pattern: number): Deal {
  const here = (piece: { at: Spot }) => same(piece.at, at);
  const away = (piece: { at: Spot }) => !here(piece);
  const { players, robots } = deal;
  switch (tool) {
    case "open":
      return [...players, ...robots].some(here)
        ? { ...deal, players: players.filter(away), robots: robots.filter(away) }
        : withGround(deal, at, ".");
    case "grass":
      return withGround(deal, at, '"');
    case "wall":
      return withGround({ ...deal, robots: robots.filter(away) }, at, "#");
    case "warhead":
      return { ...deal, warhead: at };
    case "player":
      return {
        ...deal,
        players: players.some(here)
          ? players.map((each) => (here(each) ? turned(each) : each))
          : [...players, { at, facing: "east" }],
      };
    case "mower":
      if (!robots.some(here))
        return { ...withGround(deal, at, "."), robots: [...robots, { at, facing: "south", pattern }] };
      return {
        ...deal,
        robots: robots.map((each) =>
          away(each) ? each : each.pattern === pattern ? turned(each) : { ...each, pattern },
        ),
      };
  }
}

/** Returns the level at a new size. Pieces left outside are removed, but for the warhead, which moves in. */
export function resized(deal: Deal, width: number, height: number): Deal {
  const inside = ({ at: [x = 0, y = 0] }: { at: Spot }) => x < width && y < height;
  const [x = 0, y = 0] = deal.warhead;
  return {
    board: Array.from({ length: height }, (_, row) => (deal.board[row] ?? "").padEnd(width, ".").slice(0, width)),
    warhead: [Math.min(x, width - 1), Math.min(y, height - 1)],
    players: deal.players.filter(inside),
    robots: deal.robots.filter(inside),
  };
}
