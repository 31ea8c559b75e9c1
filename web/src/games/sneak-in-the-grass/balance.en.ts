import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";

/** Says how hard a board is. The bot sees twenty rounds ahead, so a board that it ever loses is hard for people. */
export const balanceLine: BalanceLine<unknown> = ({ players = 0 }) => ({
  verdict: players === 1 ? "Care is enough." : players >= 0.9 ? "It takes some risks." : "It takes luck too.",
  figure: `A very patient bot wins ${percent(players)} of games.`,
});
