/** The words for a room that is split into tables. */
import type { GameCard } from "../games";
import type { Grouping } from "../types.gen";
import { capital, listOfNames, named, ordinal } from "../wording";

type Pairs = Pick<GameCard, "pairs"> | undefined;

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const number = (count: number) => NUMBERS[count] ?? String(count);
const bots = (count: number) => (count === 1 ? "a bot" : `${number(count)} bots`);

function pairsOf(sizes: number[], card: Pairs): string | undefined {
  return sizes.length > 1 && sizes.every((size) => size <= 2) ? card?.pairs : undefined;
}

function peopleAndBots(names: string[], fillers: number): string {
  return new Intl.ListFormat("en-GB").format([...names.map(named), ...(fillers ? [bots(fillers)] : [])]);
}

function tablesOf(sizes: number[]): string {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const range = least === most ? "" : `${number(least)} ${most - least > 1 ? "to" : "or"} `;
  return `${sizes.length === 1 ? "table" : "tables"} of ${range}${number(most)}`;
}

export const tables = {
  title: "Tables",
  split({ sizes, left_over }: Pick<Grouping, "sizes" | "left_over">, card: Pairs) {
    const people = sizes.reduce((sum, size) => sum + size, left_over);
    const kind = pairsOf(sizes, card) ?? tablesOf(sizes);
    return `${people} ${people === 1 ? "person" : "people"}: ${number(sizes.length)} ${kind}`;
  },
  everyonePlays: "Everyone plays at once, under the same code.",
  leftOver: (count: number) =>
    count === 1
      ? "One person watches and guesses, a different one each round."
      : `${capital(number(count))} people watch and guess, and get a seat next round.`,
  arrange: "Arrange the tables first",
  start: (sizes: number[], card: Pairs) => `Start ${number(sizes.length)} ${pairsOf(sizes, card) ?? "tables"}`,
  seats: (people: number, leftOver: number) =>
    leftOver
      ? `${people - leftOver} of the ${people} here can play at once`
      : `All ${people} can play at once, at tables`,

  howToPlay: "Play at tables, or all together",
  oneGame: "All together",
  size: "People at a table",
  contest: "Same deal at every table",
  contestHint: "It’s a contest: which table does it best?",
  isContest: "It’s a contest: every table gets the same deal.",
  shuffle: "Shuffle",
  moveHint: "Tap someone to move them.",
  move: (name: string) => `Move ${named(name)}`,
  moveHow: "Pick a table, or tap someone to swap with them.",
  swapHow: "Tap someone to swap with them.",
  movesWith: (names: string[]) => `On the same device, and moving too: ${listOfNames(names)}.`,
  moveHere: "Move here",
  swapWith: (name: string) => `Swap with ${named(name)}`,
  newTable: "Move to a new table",
  fillers: (count: number) => `and ${bots(count)}`,
  showAll: (count: number) => `Show all ${count} tables`,

  yourTable: "Your table",
  yours: "your table",
  people: peopleAndBots,
  company: (names: string[], fillers: number) =>
    names.length || fillers ? `With ${peopleAndBots(names, fillers)}` : "On your own",

  notStarted: "Not started",
  playing: "Playing",
  paused: "Paused",
  finished: "Finished",
  won: (names: string[]) => `${listOfNames(names)} won`,

  watch: "Watch",
  look: "Look",
  watching: "Watching",
  watchAnother: "Watch another table",
  switch: "Switch",
  seatNextRound: "You get a seat next round.",
  oddOneOut: "You watch and guess this round, and get a seat in the next.",
  dealHidden: "Every table has the same deal, so nobody can watch, and the results wait for the last table.",
  stillPlaying: (count: number) =>
    `${capital(number(count))} ${count === 1 ? "table is" : "tables are"} still playing.`,

  ranking: "Who did it best",
  place: ordinal,
  best: (count: number) => (count > 1 ? "The best tables" : "The best table"),
  allTied: "It’s a tie: every table did as well as the others.",
  yourPlace: (place: number, count: number) => `Your table came ${ordinal(place)} of ${count}.`,

  droppedOff: (names: string[]) =>
    names.length === 1
      ? `${listOfNames(names)} has dropped off.`
      : `${names.length > 3 ? `${names.length} people` : listOfNames(names)} have dropped off.`,
  playWithout: "Play without them",
  playAgain: "Play again",
  playAgainHere: "Play again at this table",
  nextRound: { same: "Next round", swap: "Swap chairs", mix: "New pairs" },
  newTables: "New tables",
  endRound: "End round…",
  endRoundTitle: "End the round?",
  endRoundWarning: "A game that is stopped doesn’t count.",
  keepPlaying: "Let them finish",
  hostStarts: (host: string) => `${named(host)} starts the next round.`,

  chatTo: "Chat with",
  chat: (to: "room" | "table", unread: number) =>
    `${to === "table" ? "Your table" : "Everyone"}${unread ? ` (${unread} new)` : ""}`,
  chatShut: "Until every table has finished this deal, you can chat only with your own.",
};
