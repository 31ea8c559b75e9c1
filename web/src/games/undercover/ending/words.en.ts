import { listOfNames, named } from "../../../shell/wording";
import { lossesIn, type Person } from "../after/people";
import { w as result } from "../after/words.en";
import type { Board, Ended, Options, Reveal } from "../types";
import { count, teams, terms } from "../words.en";
import type { Bet } from "./bets";

const MOST_NAMED = 4;

export const calledBy = ({ friend, alias }: Person) => friend?.name ?? alias;

/** Returns what a piece turns out to be: a friend in the arena, and a role on real tiles. */
function truth({ friend, secret }: Person, options: Options): string {
  if (options.place === "ground") return terms(options).a(secret.role);
  return friend ? named(friend.name) : "a real Robot";
}

export function some(names: string[]): string {
  const first = names.slice(0, MOST_NAMED - 1).map(named);
  return names.length > MOST_NAMED ? `${first.join(", ")} and ${names.length - first.length} more` : listOfNames(names);
}

export const w = {
  bets([top, next]: Bet[]): string {
    const clear = top && top.people.length > (next?.people.length ?? 0);
    return `The bets are in.${clear ? ` The top suspect is ${named(top.suspect.alias)}.` : ""}`;
  },
  whoWasIt({ cast, options, track }: Board): string {
    const say = terms(options);
    const hidden = track
      ? count(cast.humans, say.roles.human)
      : count(cast.assassins, say.roles.assassin, say.assassins);
    return `${hidden} hid in this crowd. Masks off!`;
  },
  underMask: (person: Person, options: Options) =>
    options.place === "ground" || !person.friend ? terms(options).roles[person.secret.role] : named(calledBy(person)),
  fate: ({ secret }: Person) =>
    [secret.team && teams[secret.team], !secret.alive && "caught"].filter(Boolean).join(", "),
  whoWas: (people: Person[], { place }: Options) =>
    `${place === "ground" ? "What about" : "Who was"} ${some(people.map(({ alias }) => alias))}?`,
  firstOver: (people: Person[]) => `First over the line: ${some(people.map(({ alias }) => alias))}…`,
  unmasked(people: Person[], options: Options): string {
    if (people.length <= 2) {
      return `${people.map((person) => `${named(person.alias)} was ${truth(person, options)}`).join(", and ")}!`;
    }
    const disguised = people.filter(({ secret }) => secret.role !== "robot").map(calledBy);
    if (!disguised.length) return "They were all Robots!";
    return `Unmasked: ${some(disguised)}!`;
  },
  needed: (needed: number, options: Options) => `The Officers need ${count(needed, "Robot")} ${terms(options).alive}…`,
  counted: (alive: number, robots: number, options: Options) =>
    `${alive || "None"} of the ${robots} ${alive === 1 ? "is" : "are"} ${terms(options).alive}!`,
  won(winners: Person[], { side }: Ended["outcome"], reveal: Reveal, options: Options): string {
    const { alive, kills } = reveal;
    const say = terms(options);
    const who = some(winners.map(calledBy));
    if (side === null) return "Time ran out before anyone crossed the line.";
    if (options.mode === "race")
      return `${who} won ${winners.length > 1 ? "their heats" : "a heat"}. ${result.heatsScore(reveal)}`;
    if (side === "officers") return `${who} kept ${count(alive, "Robot")} ${say.alive}.`;
    if (side === "assassins") {
      const { tapped, hit } = lossesIn(reveal);
      return hit
        ? `${who} ${say.killed} ${count(tapped, "Robot")}, and the Officers ${say.hit} ${hit} by mistake.`
        : `${who} ${say.killed} too many Robots for the Officers.`;
    }
    const [most = 0, fewest = 0] = Object.values(kills).sort((a, b) => b - a);
    return `${who} had ${say.kills(most)}, against the other team’s ${fewest}.`;
  },
  betRight: (names: string[]) => `${some(names)} bet right!`,
  nobodyBetRight: "Nobody bet right.",
};
