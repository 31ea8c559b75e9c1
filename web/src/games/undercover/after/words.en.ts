import { listOfNames, named } from "../../../shell/wording";
import type { Ended, Options, Reveal } from "../types";
import { count, teams, terms } from "../words.en";
import type { Losses } from "./people";

type Told = [verdict: string, why: string];

export const w = {
  headline(side: string | null, options: Options, heats: number): string {
    const sides: Record<string, string> = {
      // In the arena a bot may have the Human's role.
      human: heats > 1 ? "The Humans win!" : options.place === "arena" ? "A player beat the Robots!" : "A Human wins!",
      robot: heats > 1 ? "The Robots win!" : "A Robot wins!",
      officers: "The Officers win!",
      assassins: `The ${terms(options).assassins} win!`,
      foxglove: `Team ${teams.foxglove} wins!`,
      hemlock: `Team ${teams.hemlock} wins!`,
    };
    return sides[side ?? ""] ?? "Nobody finished.";
  },
  reason({ reason, side }: Ended["outcome"], outOfTime: boolean, options: Options): string {
    const say = terms(options);
    const reasons: Record<string, string> = {
      "no-assassin-left": `Every ${say.roles.assassin} was caught${side === "officers" ? "" : ", but too late"}.`,
      "no-robot-alive": `No Robot was left ${say.alive}.`,
      "last-ball": outOfTime
        ? "Time ran out."
        : options.by_the_book || !options.spree_seconds
          ? `The Officers used their last ${say.ball}.`
          : `Play ended ${options.spree_seconds} s after the Officers’ last ${say.ball}.`,
      time: "Time ran out.",
    };
    return reasons[reason] ?? "";
  },
  heatsScore: ({ heats_won, heats_needed, finishers }: Reveal) =>
    `Humans won ${heats_won || "none"} of the ${finishers.length} heats, and needed ${heats_needed}.`,
  heatWinners: (heats: string[][]) =>
    heats.map((names, heat) => `Heat ${heat + 1}: ${names.length ? listOfNames(names) : "nobody"}.`).join(" "),
  youWon: "You won.",
  youWonAHeat: "You won your heat.",
  yourSideWon: "Your side won!",
  robot: {
    survived: (alive: number, robots: number, options: Options): Told => [
      options.school ? "You stayed unfrozen!" : "You survived!",
      alive > 1 ? `So did ${alive - 1} of the other ${robots - 1} Robots.` : "No other Robot did.",
    ],
    walkedOn: (by: string): Told => ["You kept the secret!", `${named(by)} tapped you, and no Officer found out.`],
    found: (by: string): Told => ["You raised the alarm!", `${named(by)} tapped you, and you told an Officer.`],
    mistaken: (by: string, options: Options): Told => [
      "You fooled an Officer!",
      `${named(by)} took you for ${terms(options).a("assassin")}.`,
    ],
    decoy: (hits: number, options: Options): Told => [
      "You were a fine decoy!",
      `The Humans wasted ${terms(options).balls(hits)} on you.`,
    ],
    unsuspected: (options: Options): Told => [
      "You were a convincing Robot!",
      options.school ? "Nobody pointed you out." : "Nobody hit you.",
    ],
  },
  survivors: (names: string, options: Options) => `Robots still ${terms(options).alive}: ${names}.`,
  youLost: "Not this time.",
  first: (names: string[], heat: number | null) =>
    `${heat === null ? "" : `Heat ${heat + 1}: `}${names.length ? `${listOfNames(names)} crossed the line first.` : "nobody finished."}`,
  robotCalled: (name: string) => `${named(name)}, a Robot,`,
  alive: (alive: number, robots: number, needed: number, options: Options) =>
    `${alive} of ${robots} Robots ${terms(options).alive}. The Officers needed ${needed}.`,
  losses({ tapped, hit, misnamed }: Losses, options: Options): string {
    const say = terms(options);
    const byOfficers = hit ? `, and the Officers ${say.hit} ${hit} by mistake` : "";
    const wrongName = misnamed ? ` ${count(misnamed, "Robot")} named the wrong person for the tap.` : "";
    return `The ${say.assassins} ${say.killed} ${tapped || "none"}${byOfficers}.${wrongName}`;
  },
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
