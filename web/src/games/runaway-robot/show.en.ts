/** The words of the title, the TV's stage and the ending. */
import { listOf, listOfNames, named } from "../../shell/wording";
import type { Answer, View } from "./types.gen";
import { w } from "./words.en";

const MOST_NAMED = 2;
const were = (count: number) => (count > 1 ? "were" : "was");
const watchers = (names: string[]) =>
  names.length > MOST_NAMED ? `${names.length} watchers` : `${listOfNames(names)}, watching,`;

export const words = {
  goals: {
    simple: "One of 20 robots ran away. At least two of you must work out which.",
    casual: "One of 20 robots ran away. Work out which, and never name a robot wrongly.",
    standard: "One of 20 robots ran away. At least two of you must work out which.",
    expert: "One of 20 robots ran away. Every one of you must work out which.",
  } satisfies Record<View["mode"], string>,

  stage: {
    question: (number: number, count: number) => `Question ${number} of ${count}`,
    firstMove: (name: string) => `Which of the 20 robots ran away? ${named(name)} asks the first question.`,
    questions: { colour: "Which colour?", shape: "Which shape?", range: "Which number?", facts: "Which is true?" },
    edge: (fact: Answer["facts"][number]) => w.fact(fact).replace("from ", ""),
    smaller: "small",
    larger: "large",
    manyClues: (numbers: number[]) => `Must be ${listOf(numbers, "disjunction")}`,
    flip: "Flip it!",
    declare: (number: number) => `It’s ${number}!`,
    thinking: "Thinking…",
    guessed: "Guessed",
    lockedIn: "Locked in",
    waiting: (done: string[], waiting: string[]) =>
      `${listOfNames(done)} ${done.length > 1 ? "have" : "has"} guessed. Waiting for ${listOfNames(waiting)}.`,
  },

  ending: {
    allIn: "The guesses are in. Who ran away?",
    guess: (name: string, number: number, again: boolean) => `${named(name)} says ${number}${again ? " too" : ""}.`,
    watchersSay(groups: { names: string[]; number: number }[], more: boolean) {
      const [{ names = [], number = 0 } = {}] = groups;
      if (groups.length === 1) return `${watchers(names)} ${names.length > 1 ? "say" : "says"} ${number}.`;
      const numbers = groups.map((group) => group.number);
      return `The watchers ${more ? "mostly " : ""}say ${listOf(numbers, "disjunction")}.`;
    },
    group: ([name = "", ...others]: string[]) => `${named(name)}${others.length ? ` +${others.length}` : ""}`,
    pause: "And the Runaway is…",
    runaway: (number: number) => `Robot ${number}!`,
    wereRight(names: string[], seats: number) {
      if (names.length === seats) return "Every player was right!";
      if (names.length === 0) return "No player was right.";
      return names.length === 1 ? `Only ${listOfNames(names)} was right.` : `${listOfNames(names)} were right.`;
    },
    inPlainSight: (name: string, number: number, own: boolean) =>
      `Psst, ${named(name)}: ${own ? `you were holding ${number} yourself` : `${number} was face up on the table`}. It happens!`,
    allInPlainSight: (names: string[]) => `Psst, ${listOfNames(names)}: yours were right under your noses!`,
    watchersRight: (names: string[]) =>
      `${watchers(names)} ${were(names.length)} right, and ${names.length > 1 ? "get a point each" : "gets a point"}.`,
    watchersToo: (names: string[], somePlayer: boolean) =>
      somePlayer ? `${watchers(names)} got it too!` : `But ${watchers(names)} got it!`,
    noWatcherRight: "No watcher was right.",
    caught: (number: number) => `Robot ${number} is caught. You all win!`,
    escaped: (number: number, needed: number) => `Robot ${number} gets away! You needed ${needed} right guesses.`,
    sure: (name: string, robot: string, number: number) => `${named(name)} is sure that ${robot} is ${number}.`,
    isIt: "If that is wrong, you all lose…",
    itIsNot: (robot: string, number: number, declared: number) => `Wrong! ${robot} is ${number}, not ${declared}.`,
    blundered: (number: number) => `Robot ${number} gets away, and you all lose.`,
  },
};
