import type { Options } from "../../types";
import { count, terms } from "../../words.en";
import type { PartyBoard } from "../types";

export const w = {
  officers: "Officers",
  assassins: (options: Options) => terms(options).assassins,
  hidden: "Hidden",
  backIn: (beats: number) => `Back in ${beats}`,
  goal: ({ options, cast, alive_needed }: PartyBoard) =>
    `Officers win if ${alive_needed} of the ${cast.robots} Robots are ${terms(options).alive} at the end.`,
  catches: (catches: number) => `${count(catches, "catch", "catches")} so far`,
  endsIt: (catches: number) => `${catches} end the round.`,
  out: (robots: number, options: Options) => `${count(robots, `${terms(options).dead} Robot`)} on the bench`,
  findYourself: "Find your piece on your phone!",
  worth: (points: number) => `First over the line: ${points} points. A catch takes a point from the liar.`,
};
