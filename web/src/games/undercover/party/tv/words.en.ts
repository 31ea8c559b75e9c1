import { named } from "../../../../shell/wording";
import type { Options } from "../../types";
import { count, terms } from "../../words.en";
import type { PartyBoard } from "../types";

export const w = {
  officers: "Officers",
  assassins: (options: Options) => terms(options).assassins,
  hidden: "Hidden",
  backIn: (beats: number) => `Back in ${beats}`,
  goal: ({ options, cast, alive_needed }: PartyBoard) =>
    `${terms(options).assassins} need ${cast.robots - alive_needed + 1} of the ${cast.robots} Robots ${terms(options).dead}. Officers need ${alive_needed} ${terms(options).alive}.`,
  unfound: (options: Options) => `More may be ${terms(options).dead}: a tapped Robot walks on until it is asked.`,
  follows: (mask: string) => `follows ${named(mask)}`,
  hunch: "A good hunch!",
  catches: (catches: number) => `${count(catches, "catch", "catches")} so far`,
  endsIt: (catches: number) => `${catches} end the round.`,
  out: (robots: number, options: Options) => `${count(robots, "Robot")} found ${terms(options).dead}`,
  findYourself: "Find your piece on your phone!",
  worth: (points: number) => `First over the line: ${points} points. A catch takes a point from the liar.`,
};
