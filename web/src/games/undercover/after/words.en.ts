import { listOfNames, named } from "../../../shell/wording";
import type { Ended, Options } from "../types";
import { count, teams, terms } from "../words.en";

export const w = {
  headline(side: string | null, options: Options, heats: number): string {
    const sides: Record<string, string> = {
      human: heats > 1 ? "The Humans win!" : "A Human wins!",
      robot: heats > 1 ? "The Robots win!" : "A Robot wins!",
      officers: "The Officers win!",
      assassins: `The ${terms(options).assassins} win!`,
      foxglove: `Team ${teams.foxglove} wins!`,
      hemlock: `Team ${teams.hemlock} wins!`,
    };
    return sides[side ?? ""] ?? "Nobody finished.";
  },
  reason({ reason, side }: Ended["outcome"], options: Options): string {
    const say = terms(options);
    const reasons: Record<string, string> = {
      "no-assassin-left": `Every ${say.roles.assassin} was caught${side === "officers" ? "" : ", but too late"}.`,
      "no-robot-alive": `No Robot was left ${say.alive}.`,
      "last-ball":
        options.by_the_book || !options.spree_seconds ? `The Officers used their last ${say.ball}.` : "Time ran out.",
      time: "Time ran out.",
    };
    return reasons[reason] ?? "";
  },
  heatsScore: "Whoever wins a heat scores. As a side, the Humans need to win half of the heats.",
  youWon: "You won.",
  youLost: "Not this time.",
  first: (names: string[], heat: number | null) =>
    `${heat === null ? "" : `Heat ${heat + 1}: `}${names.length ? `${listOfNames(names)} crossed the line first.` : "nobody finished."}`,
  robotCalled: (name: string) => `${named(name)}, a Robot,`,
  alive: (alive: number, robots: number, needed: number, options: Options) =>
    `${alive} of ${robots} Robots ${terms(options).alive}. The Officers needed ${needed}.`,
  kills: (team: keyof typeof teams, kills: number, options: Options) =>
    `${teams[team]}: ${terms(options).kills(kills)}`,
  whoWasWho: "Who was who",
  was: (name: string, piece: string) => `${named(name)} was ${named(piece)}`,
  card: (letter: string) => `had card ${named(letter)}`,
  breaks: (breaks: number) =>
    breaks ? `disobeyed it ${breaks === 1 ? "once" : `${breaks} times`}` : "always obeyed it",
  caught: "caught",
  fallen: (names: string[], options: Options) =>
    `Robots who were ${terms(options).dead} or ${terms(options).hit}: ${listOfNames(names)}.`,
  bets: "Bets",
  betOn: (name: string) => `bet on ${named(name)}`,
  bet: (name: string, right: number, made: number) =>
    `${named(name)} was right about ${right} of ${count(made, "suspect")}.`,
  legend: {
    path: "A person’s path",
    broke: "A step that disobeyed their card",
    tap: (options: Options) => `A tap that ${terms(options).killed}`,
    robots: "Show the Robots’ paths too",
    secrets: "Show who was who",
  },
};
