import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";

/** Says how hard a board is. The bot sees twenty rounds ahead, so a board that it loses at all often is hard for people. */
export const balanceLine: BalanceLine<unknown> = ({ players = 0 }) => ({
  verdict: players >= 0.95 ? "Careful play can win" : players >= 0.9 ? "Hard" : "Very hard",
  figure: `A very patient bot wins ${percent(players)} of games.`,
});
