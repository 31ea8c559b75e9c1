import type { Outcome } from "../../../../shell/types.gen";
import { named } from "../../../../shell/wording";
import type { Options } from "../../types";
import { count, teams, terms } from "../../words.en";
import type { Moment, Party, Reveal, Story } from "../types";
import { w as main, some } from "../words.en";

export type Part = "boldest_lie" | "closest_escape" | "best_catch";

const parts: Record<Part, [one: string, many: string]> = {
  boldest_lie: ["Boldest lie", "The boldest lies"],
  closest_escape: ["Closest escape", "The closest escapes"],
  best_catch: ["Best catch", "The best catches"],
};

function caption(kind: Moment["kind"], options: Options): string {
  const say = terms(options);
  return {
    winning_lie: "Cheated, and won the dash",
    lit_tap: "Tapped under a torch",
    lit_lie: "Lied under a torch",
    tap: "Tapped in the dark",
    lie: "Lied, and got away with it",
    caught_lie: "Lied, and was caught",
    faded: "Accused a moment too late",
    near_miss: options.school ? "A neighbour was accused" : "The ball just missed",
    asked: `Was asked, and said “${say.well}”`,
    in_the_light: "Stood right in the light",
    beside_the_light: "Lied a step from the light",
    unnoticed: "Nobody noticed",
    catch: "Saw this, and pounced",
  }[kind];
}

/** Those who did the same thing get these in turn. */
const titles: Record<Story["award"]["kind"], string[]> = {
  dashes: ["Speedster", "Front Runner", "Photo Finisher"],
  kills: ["Light Touch", "Tap Dancer", "Cold Hands", "Smooth Operator"],
  catches: ["Eagle Eye", "Fake Finder", "Party Pooper", "Sharp Spotter", "Lie Detector", "Mask Snatcher", "Bloodhound"],
  unseen_lies: ["Poker Face", "Sly Fox", "Smooth Liar", "Tall Tale Teller", "Chameleon"],
  found: ["Detective", "Robot Doctor", "Nosy Neighbour"],
  never_lied: ["Model Robot", "Clockwork Wonder", "Honest Soul", "Goody Two-Shoes"],
  misses: ["Jumpy Lookout", "Oops Department", "Wild Guesser"],
  caught: ["Open Book", "Too Human to Hide", "Familiar Face"],
  stood: ["Statue", "Daydreamer"],
  took_part: ["Quiet Type", "Night Watch", "Patient Soul"],
};

/** `earlier` is how many others were given the same award first. */
function award({ kind, count: n }: Story["award"], earlier: number, options: Options) {
  const fact = {
    dashes: `Won ${count(n, "dash", "dashes")}`,
    kills: `Tapped ${count(n, "Robot")}`,
    catches: `Made ${count(n, "catch", "catches")}`,
    unseen_lies: `Got away with ${count(n, "lie")}`,
    found: `Found ${count(n, `${terms(options).dead} Robot`)}`,
    never_lied: "Never lied once",
    misses: `Made ${count(n, "wrong call")}`,
    caught: `Was caught ${["once", "twice"][n - 1] ?? `${n} times`}`,
    stood: `Stood for ${count(n, "beat")}`,
    took_part: "Watched and waited",
  }[kind];
  return { title: titles[kind][earlier % titles[kind].length], fact };
}

function headline({ side, winners }: Outcome, { board }: Party, names: string[]): string {
  if (side === "robot" || !winners.length) return "Nobody scored: the Robots win!";
  if (side === "human") return `${some(names)} ${names.length > 1 ? "win" : "wins"}!`;
  if (side === "officers") return board.cast.officers > 1 ? "The Officers win!" : "The Officer wins!";
  return side === "assassins"
    ? `The ${terms(board.options).assassins} win!`
    : `${teams[side as keyof typeof teams]} wins!`;
}

function alive({ board: { options, cast, alive_needed } }: Party, reveal: Reveal): string {
  const officers = cast.officers > 1 ? "The Officers" : "The Officer";
  return `${reveal.alive} of the ${cast.robots} Robots ${reveal.alive === 1 ? "is" : "are"} ${terms(options).alive}. ${officers} needed ${alive_needed}.`;
}

export const w = {
  caption,
  award,
  headline,
  alive,
  part: (part: Part) => parts[part][0],
  partOf: (part: Part, names: string[]) =>
    names.length === 1 ? `${parts[part][0]}: ${some(names)}` : `${parts[part][1]}: ${some(names, 4)}`,
  playAgain: "Play it again",
  ended: ({ reason }: Outcome, { board }: Party) =>
    ({
      time: "Time is up.",
      catches: `${count(board.catches_to_end, "catch", "catches")} end the round.`,
      "no-robot-alive": `No Robot is left ${terms(board.options).alive}.`,
    })[reason] ?? "",
  was: (mask: string) => `was ${named(mask)}`,
  lastDash: (tie: string | undefined) => (tie ? `The last dash was close. ${tie}` : ""),
  masksOff: "Masks off!",
  mostPoints: (points: number, dashes: number) =>
    `The top score was ${main.points(points)} from ${count(dashes, "dash", "dashes")}.`,
  teamScore: (team: keyof typeof teams, points: number) => `${teams[team]}: ${main.points(points)}.`,
  awards: "And the awards go to…",
  youWon: "You won!",
  youLost: "Not this time.",
  nothingToShow: "No lie, no escape and no catch to show.",
  trueMove: "Touch a name to see their moments. A dashed outline shows where the true move led.",
  bet: (dash: number, dashes: number) => `bet on a piece${dashes ? ` in dash ${dash + 1}` : ""}`,
  betOnMask: (mask: string) => `bet on ${named(mask)}`,
};
