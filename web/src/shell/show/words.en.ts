/** The words of titles and endings that all games share. */
import { listOfNames, named } from "../wording";

const MOST_NAMED = 3;

export const words = {
  ending: "The ending",
  skip: "Skip",
  allFinished: "Every table has finished. How did they do?",
  onYourPhones: "Every table has finished. Your phones show how yours did.",
  andAll: "And here are the results…",
  /** `won` is undefined for a table at which some won and some lost. */
  results(tables: { name: string; line: string; won: boolean | undefined }[]) {
    const [first] = tables;
    if (first && first.won === undefined && tables.length === 1) return `${named(first.name)}: ${first.line}`;
    const few = tables.length <= MOST_NAMED;
    if (tables.some(({ won }) => won === undefined))
      return `Here are ${few ? listOfNames(tables.map(({ name }) => name)) : `${tables.length} tables`}.`;
    if (few) {
      const those = (won: boolean) => tables.filter((table) => table.won === won).map(({ name }) => name);
      const [winners, others] = [those(true), those(false)];
      const lines = [
        winners.length && `${listOfNames(winners)} won.`,
        others.length && `Good try, ${listOfNames(others)}!`,
      ];
      return lines.filter(Boolean).join(" ");
    }
    return `Of these ${tables.length} tables, ${tables.filter(({ won }) => won).length || "none"} won.`;
  },
  inShort(won: boolean | undefined, winners: string[]) {
    if (won !== undefined) return won ? "Won!" : "Good try";
    return winners.length > 1 ? `${winners.length} winners` : `${listOfNames(winners)} won`;
  },
  howManyWon: (won: number, count: number) =>
    won === count ? "Every table won!" : won ? `${won} of the ${count} tables won!` : "No table won this time.",
  andLast: (names: string[]) => (names.length > MOST_NAMED ? "And the last tables?" : `And ${listOfNames(names)}?`),
  best: (names: string[]) =>
    names.length > MOST_NAMED ? `${names.length} tables share first place!` : `${listOfNames(names)} did it best!`,
  allTied: "It’s a tie: every table did as well as the others!",
};
