import { difficulty } from "../../shell/balance.en";
import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";

export const balanceLine: BalanceLine<unknown> = ({ players = 0 }) => ({
  verdict: difficulty(players, [0.85, 0.65, 0.4]),
  figure: `Good bots catch the Runaway in ${percent(players)} of games.`,
});
