/** The words of titles and endings that all games share. */
import { listOfNames, named } from "../wording";

const MOST_NAMED = 3;

export const words = {
  ending: "The ending",
  skip: "Skip",
  allFinished: "Every table has finished. How did they do?",
  results(tables: { name: string; line: string }[]) {
    const [first] = tables;
    if (first && tables.length === 1) return `${named(first.name)}: ${first.line}`;
    return tables.length > MOST_NAMED
      ? `Here are ${tables.length} tables.`
      : listOfNames(tables.map(({ name }) => name));
  },
  andLast: (names: string[]) => (names.length > MOST_NAMED ? "And the last tables?" : `And ${listOfNames(names)}?`),
  best: (names: string[]) =>
    names.length > MOST_NAMED ? `${names.length} tables share first place!` : `${listOfNames(names)} did it best!`,
  allTied: "It’s a tie: every table did as well as the others!",
};
