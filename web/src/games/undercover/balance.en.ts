import { fairness } from "../../shell/balance.en";
import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";
import type { Options } from "./types";
import { terms } from "./words.en";

const UNMEASURED = "Not tested with these settings";

/** In a race each person plays for themselves, so the question is how often a Robot beats them all. */
function upsets(robot: number): string {
  return `A Robot ${robot < 0.15 ? "seldom" : robot < 0.4 ? "sometimes" : "often"} beats everyone`;
}

export const balanceLine: BalanceLine<Options> = ({ robot = 0, officers = 0 }, options, exact) =>
  options.mode === "race"
    ? {
        verdict: exact ? upsets(robot) : UNMEASURED,
        figure: `When bots play, a Robot wins ${percent(robot)} of races.`,
      }
    : {
        verdict: exact ? fairness(officers, "the Officers", `the ${terms(options).assassins}`) : UNMEASURED,
        figure: `When bots play, the Officers win ${percent(officers)} of games.`,
      };
