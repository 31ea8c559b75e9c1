/** A step of reasoning, in words. */
import { listOf } from "../../../shell/wording";
import { answerOf, tileOf } from "../lookup";
import type { Bound, Reference } from "../types.gen";
import { w } from "../words.en";
import type { Reason, Step } from "./types";
import { anyOf, letter } from "./words.en";

const MOST_LISTED = 4;
const QUESTIONS = {
  colour: "for its colour",
  shape: "for its shape",
  range: "how large it is",
  facts: "for two clues",
};

function beside(bound: Bound | null, size: string, limit: string): string[] {
  return bound ? [`${size} than ${letter(bound.tile)}, which is ${bound.known ? "" : `${limit} `}${bound.number}`] : [];
}

function narrowed(step: Step<"narrowed">, reference: Reference): string {
  const { fits, taken } = step;
  const [tile, left] = [letter(step.tile), step.notes[0]?.numbers ?? []];
  const clues = step.clues.map((clue) => w.answer(answerOf(reference, clue))).join(", and ");
  if (fits.length === 1)
    return clues ? `${tile} is ${clues}, which leaves only ${fits}.` : `${tile} can only be ${fits}.`;
  const said: string[] = [];
  if (fits.length <= MOST_LISTED) said.push(`${tile} is ${clues && `${clues}, which leaves `}${anyOf(fits)}.`);
  else if (clues) said.push(`${tile} is ${clues}.`);
  const order = [...beside(step.above, "larger", "at least"), ...beside(step.below, "smaller", "at most")];
  if (order.length) said.push(`${said.length ? "It" : tile} is ${order.join(", and ")}.`);
  if (taken.length) said.push(taken.length > 1 ? `Robots ${listOf(taken)} are taken.` : `Robot ${taken} is taken.`);
  if (left.length < fits.length) said.push(`So ${tile} is ${anyOf(left)}.`);
  return said.join(" ");
}

function supposed({ tile, number, forced, stuck, notes }: Step<"supposed">): string {
  const follows = forced.map((note) => `${letter(note.tile)} would be ${note.numbers}`);
  const end = `nothing would fit ${stuck === null ? "the rows" : letter(stuck)}`;
  const left = anyOf(notes[0]?.numbers ?? []);
  return `If ${letter(tile)} were ${number}, ${listOf([...follows, end])}. So ${letter(tile)} is ${left}.`;
}

function leftOver({ uses }: Step<"leftover">, runaway: number | undefined): string {
  const tiles = anyOf(uses.map(letter));
  if (runaway) return `${uses.length ? `Robot ${runaway} can’t be ${tiles}` : `Only ${runaway} is left`}. It ran away!`;
  return uses.length
    ? `One robot isn’t taken, and can’t be ${tiles}. That is the Runaway.`
    : "All of the robots but one are accounted for. The one that is left is the Runaway.";
}

/** The Runaway is given only once the puzzle is over. */
export function inWords(reason: Reason, reference: Reference, runaway?: number): string {
  switch (reason.type) {
    case "narrowed":
      return narrowed(reason, reference);
    case "grouped":
      return `${listOf(reason.notes.map(({ tile }) => letter(tile)))} have only ${listOf(reason.numbers)} to share. Whichever way round, those robots are taken.`;
    case "supposed":
      return supposed(reason);
    case "doubt":
      return `The clues go no further. The Runaway is ${anyOf(reason.suspects)}, and it takes a question to tell which.`;
    case "question": {
      const cases = reason.cases.map((it) => `If it is ${anyOf(it.numbers)}, the Runaway is ${anyOf(it.suspects)}.`);
      const question = QUESTIONS[tileOf(reference, reason.helper).asks];
      return `Ask ${letter(reason.tile)} ${question}, with Helper ${reason.helper}. ${cases.join(" ")}`;
    }
    case "leftover":
      return leftOver(reason, runaway);
    case "mistake":
      return reason.tile === null
        ? "You have crossed out a robot that could be the Runaway. Look at those again."
        : `Look at ${letter(reason.tile)} again. Your note there leaves out a robot that it could be.`;
  }
}
