import { capital, listOfNames, named } from "../../../shell/wording";
import type { Options } from "../types";
import { count, teams, terms } from "../words.en";
import { moveBetween } from "./lookup";
import type { Happening, Me, PartyBoard, Player, Prints, Spot, Tile } from "./types";

const ways: Record<Tile["facing"], string> = { north: "up", east: "right", south: "down", west: "left" };

export const moveWords = ({ steps, facing }: Tile, race: boolean) => (race ? `${steps}` : `${steps} ${ways[facing]}`);
export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

/** Names a few people, or the first of many. */
export function some(names: string[], most = 3): string {
  return names.length > most ? `${named(names[0] ?? "")} and ${names.length - 1} others` : listOfNames(names);
}

function goal({ role, team }: Pick<Player, "role" | "team">, { options, cast, alive_needed }: PartyBoard): string {
  const say = terms(options);
  const toTap = `${cast.robots - alive_needed + 1} of the ${cast.robots} Robots`;
  const how = `To tap one, make a false move that ends next to it: it is then ${say.dead}, but walks on.`;
  return {
    human: "Pass for a Robot, cheat when nobody is looking, and be first over the line.",
    assassin: team
      ? `Together, tap ${toTap}. ${how} Outscore the other team: being caught costs a point.`
      : `${cast.assassins > 1 ? "Your side must" : "You must"} tap ${toTap}. ${how}`,
    officer: `Catch ${say.assassins} by their false moves, and keep ${alive_needed} of the ${cast.robots} Robots ${say.alive}.`,
  }[role];
}

interface Names {
  /** Whether the piece had lost its mask already. */
  bare: boolean;
  mask: string;
  friend: string;
  by: string[];
}

function happening({ kind, seat }: Happening, { options, dash_points }: PartyBoard, names: Names): string {
  const say = terms(options);
  const [mask, friend, by] = [named(names.mask), named(names.friend), some(names.by, 2)];
  return {
    catch: `${names.bare ? `${friend} lied!` : `${mask} was ${friend}!`} Caught by ${by}.`,
    miss:
      options.mode === "race"
        ? `${mask} walked true. Back to the start, ${by}!`
        : `Oops! ${by} ${say.hit} ${mask}, a real Robot.`,
    yes: `“${say.question}” ${mask} says “${say.well}”.`,
    no: `${by} found ${mask} ${say.dead}!`,
    repair: `${mask} is repaired, and comes back.`,
    return: `${friend} is back, as one of the Robots.`,
    finish:
      seat === null
        ? `${mask} wins the dash: a real Robot!`
        : `${names.bare ? friend : `${mask} was ${friend}, who`} wins ${dash_points} points!`,
  }[kind];
}

export const w = {
  goal,
  happening,
  aim: (options: Options) =>
    options.mode === "race"
      ? "Some of these Robots are your friends. Cheat unseen, and catch them cheating."
      : `${terms(options).assassins} hide among the Robots. Officers watch for a false move.`,
  card: (race: boolean) => (race ? "Walk the number on your tile." : "Follow your tile’s arrows, one step for each."),
  dash: (dash: number, dashes: number) => `Dash ${dash + 1} of ${dashes}`,
  points: (points: number) => `${points < 0 ? "−" : ""}${count(Math.abs(points), "point")}`,
  score: (points: number) => (points < 0 ? `−${-points}` : `${points}`),
  yours: (points: number) => `You have ${w.points(points)}.`,
  leads: (names: string[], points: number) =>
    `${some(names, 2)} ${names.length > 1 ? "lead" : "leads"} with ${points}.`,
  dashWorth: (points: number) => `A dash wins ${points}.`,
  caught: (catches: number, most: number) => `Caught ${catches}/${most}`,
  found: (robots: number, options: Options) => `${robots} found ${terms(options).dead}`,
  needs: ({ options, cast, alive_needed }: PartyBoard) =>
    `${count(cast.robots - alive_needed + 1, `${terms(options).dead} Robot`)}: ${terms(options).assassins} win. Fewer: Officers win.`,
  tie: (name: string) => `A tie at the line: ${named(name)} set off first, and wins.`,
  caughtMany: (names: string[]) => `Caught: ${listOfNames(names)}!`,
  nextDash: "New masks for the next dash…",
  tags: { you: "You", robot: "A Robot!", honest: "True!", repaired: "Repaired", mate: "Team" },
  gained: (name: string, points: number) => (points ? `${name} ${signed(points)}` : name),

  described: {
    field: "The field",
    place: (name: string, [x, y]: Spot, race: boolean) =>
      race ? `${named(name)}, on tile ${x + 1}.` : `${named(name)}, row ${y + 1}, column ${x + 1}.`,
    move: (tile: Tile, { start, end }: Prints, race: boolean) =>
      `The tile said ${moveWords(tile, race)}, and it walked ${moveWords(moveBetween(start, end), race)}.`,
  },

  controls: {
    walk: (steps: number) => `Walk ${steps}`,
    follow: "Follow",
    above: "Pick the lane above",
    below: "Pick the lane below",
    next: "Pick the next piece",
    askIn: (beats: number) => `Ask in ${beats}`,
    throwAt: (options: Options, name: string | undefined) =>
      name ? `${capital(terms(options).throwAt)} ${named(name)}` : terms(options).throw,
    left: (balls: number, options: Options) => `${terms(options).balls(balls)} left`,
    bet: (name: string | undefined) => (name ? `Bet on ${named(name)}` : "Bet"),
    keys: {
      human: "Keys: 1, 2 or 3 to walk, X to stand, F to follow. ↑ and ↓ pick a lane, and T throws.",
      assassin: "Keys: an arrow, once for each step. X to stand, F to follow.",
      officer: "Keys: the arrows pick a piece, T throws, and R asks.",
    },
  },

  status: {
    youAre: (mask: string, tile: Tile, race: boolean) =>
      `You are ${named(mask)}. Your tile says ${moveWords(tile, race)}.`,
    choose: (tile: Tile, race: boolean) =>
      `Your tile says ${moveWords(tile, race)}. ${race ? "How far?" : "Touch a tile."}`,
    chosen: (move: Tile, race: boolean, lying: boolean) =>
      `You will walk ${moveWords(move, race)} (${lying ? "a lie" : "true"}).`,
    lastMove: (tile: Tile) => `Your tile says ${tile.steps}. Only a true move can finish.`,
    standing: "You will stand still.",
    sending: "Sending…",
    closed: "Time’s up: you stand still.",
    following: (options: Options) =>
      `Follow makes true moves for you. You can’t ${options.mode === "race" ? terms(options).throw.toLowerCase() : "tap"}.`,
    throwing: (options: Options, name: string) => `${w.controls.throwAt(options, name)}.`,
    asking: (options: Options, name: string) => `Ask ${named(name)} “${terms(options).question}”`,
    shining: (name: string) => `Your torch follows ${named(name)}.`,
    sweeping: (name: string) => `Your torch will move to ${named(name)}.`,
    pick: "Touch a piece to shine your torch on it.",
    benched: (beats: number) => `Caught! You are back in ${count(beats, "beat")}, with a new mask.`,
    watching: "You are watching. Touch a piece to see its footprints.",
    mayBet: "Which one is a person? Touch it, and bet.",
    bet: (name: string) => `You bet on ${named(name)}.`,
    paused: "Paused.",
  },

  tap: {
    count: (robots: number) => `Robots tapped: ${robots}`,
    wasted: (name: string) => `Your tap on ${named(name)} didn’t count.`,
    done: (name: string) => `You tapped ${named(name)}!`,
    ready: "To tap, end a false move next to a Robot.",
    wait: (beats: number) => `You can tap again in ${count(beats, "beat")}.`,
  },

  role: ({ role, team }: Pick<Me, "role"> & Pick<Player, "team">, options: Options) =>
    `You are ${terms(options).a(role)}${team ? ` for ${teams[team]}` : ""}`,
};
