import { fairness } from "../../shell/balance.en";
import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";
import type { Options } from "./types.gen";

export const balanceLine: BalanceLine<Options> = (sides, { scenario }) => {
  const { humans = 0, investigator = 0, investigators = 0, moderator = 0 } = sides;
  const won = humans + investigator + investigators + moderator;
  if (scenario === "calibration-night") return undefined;
  const who = { interview: "Investigator", "great-debate": "Moderator", "two-roombas": "Investigators" }[
    scenario ?? "interview"
  ];
  return {
    verdict: fairness(won, `the ${who}`, "the Robots"),
    figure: `When bots played, the ${who} won ${percent(won)} of games. Games between people may go very differently.`,
  };
};
