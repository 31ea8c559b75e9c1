import { fairness } from "../../shell/balance.en";
import type { BalanceLine } from "../../shell/games";
import { percent } from "../../shell/wording";
import type { Options } from "./types";
import { terms } from "./words.en";

export const balanceLine: BalanceLine<Options> = ({ human = 0, officers = 0 }, options) =>
  options.mode === "race"
    ? {
        verdict: fairness(human, "the Humans", "the Robots"),
        figure: `When bots play, a Human wins ${percent(human)} of races.`,
      }
    : {
        verdict: fairness(officers, "the Officers", `the ${terms(options).assassins}`),
        figure: `When bots play, the Officers win ${percent(officers)} of games.`,
      };
