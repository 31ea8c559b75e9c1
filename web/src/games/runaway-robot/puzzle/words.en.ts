/** Every word of the puzzles, but for the steps of their reasoning. */
import { w as progress } from "../../../shell/progress/words.en";
import { listOf } from "../../../shell/wording";
import type { Case, Puzzle } from "../types.gen";
import type { Grade } from "./types";

export const letter = (tile: number) => String.fromCharCode("A".charCodeAt(0) + tile);
export const anyOf = (items: (string | number)[]) => listOf(items, "disjunction");
const hints = (count: number) => `${count || "no"} ${count === 1 ? "hint" : "hints"}`;

const grades: Record<Grade, { name: string; title: string; about: string }> = {
  easy: { name: "Easy", title: "An easy puzzle", about: "Each robot that you find leads to the next." },
  medium: { name: "Medium", title: "A medium puzzle", about: "The order of a row does the work." },
  hard: { name: "Hard", title: "A hard puzzle", about: "Spot tiles that share their numbers, or try one out." },
  "one-question": {
    name: "One question",
    title: "A one-question puzzle",
    about: "The clues fall short, and only the right question settles it.",
  },
  "two-questions": {
    name: "Two questions",
    title: "A two-question puzzle",
    about: "Plan two questions that work whatever the answers.",
  },
};

export const pw = {
  grades,
  title: (grade: Grade, date?: string | null) =>
    date ? `${progress.daily.name(date)} · ${grades[grade].name}` : grades[grade].title,
  goal: "Work out who ran away. You get one guess.",

  status: {
    title: "Who ran away?",
    task: (missing: number) =>
      `One of the ${missing} robots below. The others hide behind A to ${letter(missing - 2)}, and each label is true of its tile.`,
    taskWithQuestions: (missing: number, helpers: number) =>
      `One of the ${missing} below. The rest hide behind the tiles, but the labels aren’t enough. ${helpers > 1 ? "Ask two questions" : "Ask one question"} that can’t fail.`,
    answered: (tile: number, answer: string, more: boolean) =>
      `A good question! ${letter(tile)} is ${answer}. ${more ? "Now ask your last one." : "That is enough to tell."}`,
    hint: "Hint",
  },

  board: {
    rises: "Numbers rise:",
    order: (tiles: number[]) => tiles.map(letter).join(" < "),
    tile: (tile: number) => `Tile ${letter(tile)}`,
    over: (tile: number) => `larger than ${letter(tile)}`,
    noClue: "no clue",
    pencilled: (numbers: number[]) => (numbers.length ? `noted as ${anyOf(numbers)}` : ""),
    lit: "used in this step",
  },

  dock: {
    label: "The missing robots",
    start: "Tap a tile to see which robots fit it.",
    hintsShow: progress.daily.hintsShow,
    crossOut: "Tap a tile to fill it in, or a robot to cross it out.",
    pencil: (tile: number) => `Tap each robot that ${letter(tile)} could be.`,
    pencilByClues: (tile: number) => `The bright ones fit ${letter(tile)}’s label. Tap any that it could be.`,
    at: (tile: number) => `placed at ${letter(tile)}`,
    noFit: "doesn’t fit",
    hint: "Hint",
    name: "Name the Runaway",
    naming: "Who ran away? You get one guess.",
    asking: "These are its four answers. Tap the tile to ask.",
    ask: (question: string) => `Ask: ${question}`,
    final: (tile: number) => `If any answer from ${letter(tile)} could leave you stuck, you lose.`,
  },

  result: {
    solved: ({ grade, hints: { length } }: Puzzle) => `${grades[grade].title}, solved with ${hints(length)}.`,
    guessed: (number: number) => `You named ${number}.`,
    miss: (tile: number, { numbers, suspects }: Case, helpers: number) =>
      `Asking ${letter(tile)} wasn’t sure to work. If it is ${anyOf(numbers)}, the Runaway could still be ${anyOf(suspects)}${helpers ? ", and your last Helper may not tell which" : ""}.`,
    wrongQuestion: "That question wasn’t sure to work…",
    caught: (number: number) => `Robot ${number} is caught!`,
    escaped: (number: number) => `Robot ${number} gets away!`,
    caughtInShort: (number: number) => `${number} is caught!`,
    escapedInShort: (number: number) => `${number} got away!`,
  },

  chain: {
    title: "How to work it out",
    position: (step: number, count: number) => `Step ${step} of ${count}`,
    earlier: "Earlier step",
    later: "Next step",
  },

  /** It says how the solving went, and nothing of the tiles. */
  shared({ grade, hints: { length }, miss }: Puzzle, questions: number, solved: boolean): string[] {
    const asked = "🟩".repeat(questions - Number(!!miss));
    const verdict = solved ? "Caught" : miss ? "Wrong question" : "It got away";
    return [
      `${grades[grade].name}: ${verdict}, ${hints(length)}`,
      "🟨".repeat(length) + asked + (solved ? "✅" : "❌"),
    ];
  },

  lobby: {
    chosen: (grade: Grade) => `${grades[grade].title} is chosen. It is for one player.`,
    leave: "Play the game with others instead",
  },

  slides: {
    hiding: {
      title: "One robot ran away",
      text: "The others hide behind the tiles, one each. Every row goes from small to large.",
    },
    clues: {
      title: "Labels are true",
      text: "A is red, so it is 5 or 13. It is smaller than B, which is from 6 to 10. So A is 5.",
    },
    last: {
      title: "Name the one left over",
      text: "Tap a tile to note what it could be. You get one guess, and hints whenever you like.",
    },
  },

  rules: [
    [
      "The puzzle",
      "One of the robots at the bottom ran away. Each of the others hides behind a lettered tile. Reasoning alone will tell you which, and you get one guess.",
    ],
    [
      "The clues",
      "Every row goes from its smallest number to its largest. A label under a tile is true of the robot behind it. The letter on a robot is its colour: R, Y, G and B are red, yellow, green and blue.",
    ],
    [
      "Notes and hints",
      "Tap a tile, and then each robot that it could be. With no tile picked, a tap crosses a robot out. A hint reads your notes, and gives the next step that you haven’t got.",
    ],
    [
      "Questions",
      "In the hardest puzzles the labels aren’t enough, and you hold one or two Helpers. Each asks one tile a question. If any answer that could come would leave you unable to finish, the Runaway gets away.",
    ],
  ],
};
