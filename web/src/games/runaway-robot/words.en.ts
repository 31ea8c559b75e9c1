/** Every word of The Runaway Robot, but for those on its card. */
import { capital, listOf, listOfNames, named, percent } from "../../shell/wording";
import type { Answer, Tile, View } from "./types.gen";

type Fact = Answer["facts"][number];
/** A name, or null for the reader. */
export type Who = string | null;

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th"];
const subject = (who: Who) => (who === null ? "You" : named(who));
const whose = (who: Who) => (who === null ? "your" : `${named(who)}’s`);

function anyOf(items: string[], negated?: boolean): string {
  if (negated && items.length > 1) return `neither ${items.join(" nor ")}`;
  return (negated ? "not " : "") + listOf(items, "disjunction");
}

function fact(stated: Fact): string {
  const not = stated.negated ? "not " : "";
  switch (stated.type) {
    case "colour":
      return anyOf(stated.colours, stated.negated);
    case "shape":
      return anyOf(
        stated.shapes.map((shape, at) => (at ? shape : `a ${shape}`)),
        stated.negated,
      );
    case "range":
      return `${not}from ${stated.low} to ${stated.high}`;
    case "divisible":
      return `${not}divisible by ${stated.by}`;
  }
}

/** Returns a fact as the short lines of a chip. Each line of a negated one gets "not" before it. */
function chip(stated: Fact): string[] {
  const either = (items: string[]) => (stated.negated ? items : items.map((it, at) => (at ? `or ${it}` : capital(it))));
  switch (stated.type) {
    case "colour":
      return either(stated.colours);
    case "shape":
      return either(stated.shapes);
    case "range":
      return [`${stated.low}–${stated.high}`];
    case "divisible":
      return [`divisible by\u00a0${stated.by}`];
  }
}

export const w = {
  letters: { red: "R", yellow: "Y", green: "G", blue: "B" },
  asks: { colour: "Colour?", shape: "Shape?", range: "Number?", facts: "2 clues" },
  fact,
  chip,
  not: "not",
  answer: (answer: Answer) => answer.facts.map(fact).join(", and "),
  tile: ({ number, colour, shape }: Tile) => `${number}, ${colour} ${shape}`,
  robot: (owner: Who, slot: number) => `${whose(owner)} ${ORDINALS[slot]} robot`,
  robotTitle: (owner: Who, slot: number) => capital(`${whose(owner)} ${ORDINALS[slot]} robot`),
  ownRobot: (slot: number) => `their own ${ORDINALS[slot]} robot`,

  status: {
    yourTurn: "Your turn",
    pickHelper: "Pick a Helper to ask a question.",
    pickRobot: "Now tap any glowing robot.",
    confirm: "Tap Ask, or pick another robot.",
    theirTurn: (name: string) => `${named(name)}’s turn`,
    canFlip: "Anyone may tap “Flip!” at any time.",
    canDeclare: "Know a robot’s number? Tap it.",
    guessing: "Time to guess",
    casualGoal: "Work out which of the 20 robots nobody holds. Sure of someone’s robot? Tap it and say its number.",
    guessed: (number: number) => `You guessed ${number}.`,
    waitingFor: (names: string[]) => `Waiting for ${listOfNames(names)}.`,
    needed: ({ needed, rows }: View) =>
      needed === rows.length
        ? `${needed === 2 ? "Both" : "All"} of you must be right.`
        : `${needed} of you must be right.`,
    over: "Every robot, revealed",
    goal: "One of the 20 robots ran away, so nobody holds it. Work out which.",
  },

  rows: {
    you: "You",
    onlyYou: "only you see these",
    helpersLeft: (count: number) => `${count} ${count === 1 ? "Helper" : "Helpers"} left`,
    guessed: "has guessed",
    thinking: "is guessing",
    away: "away",
    faceDown: "face down",
    faceUp: "face up",
    flip: "Flip!",
    pencilled: ([first, second, third]: number[], sure: boolean) =>
      second ? [`${first}`, `or ${second}${third ? "…" : ""}`] : first ? [`${first}${sure ? "" : "?"}`] : [],
    canFlip: "can be flipped",
    laidOut: "Helpers that weren’t needed",
    unplayed: (name: string) => `Left in ${named(name)}’s hand`,
    held: "In hand",
  },

  log: {
    title: "Moves",
    empty: "No moves yet.",
    placed(by: Who, { number, asks }: Tile, robot: string, answer: string) {
      const question =
        asks === "facts" ? `What is ${robot} like?` : `What ${asks === "range" ? "number" : asks} is ${robot}?`;
      return `${capital(whose(by))} Helper ${number} asked, “${question}” ${capital(answer.replace(/^from/, "somewhere from"))}.`;
    },
    flipped: (by: Who, robot: string, number: number) => `${subject(by)} flipped ${robot}: it is ${number}.`,
    declared: (by: Who, robot: string, number: number, right: boolean) =>
      `${subject(by)} declared ${robot} to be ${number}: ${right ? "right!" : "wrong!"}`,
  },

  hand: {
    label: "Your Helpers",
    helper: (tile: Tile) =>
      `Helper ${tile.number}, asks ${{ colour: "the colour", shape: "the shape", range: "how large the number is", facts: "for two clues" }[tile.asks]}`,
    answers: "Its four answers",
    couldLeave: (robot: string) => `What ${robot} could be, after each answer:`,
    willShow: (robot: string) => `Everyone will learn this about ${robot}:`,
    known: (robot: string) => `You already know how ${robot} will answer:`,
    theAnswer: "its answer",
    ruledOut: "impossible",
    ask: "Ask",
    empty: "Your Helpers are all played.",
  },

  board: {
    title: "Who ran away?",
    private: "your private board",
    theirs: "what this player can see",
    public: "what everyone can see",
    help: "Robots that you can see are crossed out. Tap the others to cross out or ring them yourself.",
    helpWithHints:
      "Robots that you can see are crossed out, and those that the clues rule out are faded. Tap to add your own marks.",
    states: { seen: "in sight", ruled: "ruled out by the clues", x: "crossed out", o: "ringed" },
    left: "left",
    notes: "Your notes",
  },

  sheet: {
    hidden: "Nobody but its owner has seen this robot.",
    secret: "Only you can see this robot. Don’t give it away!",
    shown: "This robot is face up for everyone.",
    noClues: "No Helper has asked about it yet.",
    clue: (helper: number, answer: string) => `Helper ${helper}: it is ${answer}.`,
    couldBe: "What could it be?",
    byOwnClues: "faded ones don’t fit its clues",
    markHelp: "Tap once to cross out, twice to ring. What you ring shows on the tile, for you alone.",
    flipWhy: "The clues show everyone which number this must be. Flipping it doesn’t use up a turn.",
    flip: "Flip it over",
    declare: "Declare its number",
    declarePick: "Pick its number. If you are right, it turns face up. If you are wrong, everyone loses at once.",
    declareAs: (number: number) => `Declare ${number}`,
  },

  guess: {
    open: "Guess the Runaway",
    help: "Tap the robot that you think ran away. Your guess is final, and secret until everyone has guessed.",
    pick: "Pick a robot",
    lock: (number: number) => `Lock in ${number}`,
  },

  watching: {
    job: "Work out who ran away. A right guess scores 1 point.",
    tap: "Tap a robot under “Who ran away?”. Your guess is secret, and you can change it until the end.",
    guess: "Guess",
    change: "Change",
    guessed: (number: number) => `You say ${number} ran away. 1 point if you’re right.`,
    turnedUp: (number: number) => `Robot ${number} has turned up, so it didn’t run away.`,
    told: (number: string) => `guessed ${number}`,
  },

  honour: {
    text: "Talk all you like about what everyone can see. Never hint at the robots that only you see: that is on your honour.",
    ok: "Got it",
  },

  result: {
    caught: "Caught!",
    escaped: "It got away!",
    wasRobot: (number: number) => `The Runaway was robot ${number}.`,
    rightGuesses: (right: number, needed: number, won: boolean) =>
      `${right ? `${won ? "" : "Only "}${right} of you` : "Nobody"} guessed right, and you needed ${needed}. ${won ? "You all win." : "You all lose."}`,
    tooFewClues: ({ name, left, you }: { name: string; left: number; you: boolean }) =>
      you
        ? `Your clues still left ${left} robots, so you had to guess. You needed more clues about the robots that you can’t see.`
        : `${named(name)}’s clues still left ${left} robots, so that was a guess. To help a teammate, ask about your own robots, which they can’t see.`,
    enoughClues: ({ name, you }: { name: string; you: boolean }) =>
      `${you ? "Your" : `${named(name)}’s`} clues left only one robot, so it could have been worked out.`,
    dare: "Ready for more? The lobby can turn hints off.",
    wrongDeclaration: (move: string) => `${move} That loses the game.`,
    guess: (number: number, right: boolean) => `guessed ${number}, ${right ? "right" : "wrong"}`,
  },

  review: {
    title: "How the odds moved",
    help: "Each player’s chance of naming the Runaway, going by all that they could see.",
    chart: "Each player’s odds after each move. The list below has the figures.",
    deal: "The deal",
    tapOne: "Tap a move to see the game then.",
    odds: (name: string, share: number) => `${named(name)} ${percent(share)}`,
    better: (helper: number, robot: string) =>
      `Better for the team: Helper ${helper} on ${robot}, as the master bot would have played.`,
    master: (helper: number, robot: string) => `The master bot would have played Helper ${helper} on ${robot}.`,
    masterAgrees: "The master bot would have played the same.",
    noneBetter: "No move was clearly worse than what the master bot would have played in that seat.",
    someBetter: (count: number) => `${count} ${count === 1 ? "move" : "moves"} could have been better.`,
  },

  options: {
    mode: "Mode",
    modes: {
      simple: { label: "Simple", hint: "Simple: 10 questions about 9 hidden robots. Best for a first game." },
      casual: {
        label: "Casual",
        hint: "Casual: like Simple, but at any time you may declare the number of another player’s robot. If you are right, it turns face up. If you are wrong, everyone loses.",
      },
      standard: { label: "Standard", hint: "Standard: 9 questions about 10 hidden robots. Two right guesses win." },
      expert: {
        label: "Expert",
        hint: "Expert: everyone must guess right. Two players get just 7 questions about 12 robots.",
      },
    },
    hints: "Hints",
    off: { label: "Off", hint: "No hints: the deducing is up to you." },
    on: { label: "On", hint: "Hints: your board fades the robots that the clues rule out." },
  },

  coach: {
    intro: [
      (_: string) => "One of 20 robots has run away. Work out where the other 19 are, and you’ll know which.",
      (bot: string) => `You can see your own robots, but not ${bot}’s. Each row goes from small to large.`,
      (bot: string) =>
        `The Helpers in your hand are robots too. Your board, under “Who ran away?”, crosses out every robot that you can see. You and ${bot} must both guess right.`,
    ],
    moves: [
      (_: string) => "Helpers ask questions. Tap Helper 11, which asks for a colour.",
      (bot: string) =>
        `Numbers on ${bot}’s tiles are hints that only you see. ${bot} needs clues too, so tap Helper 7.`,
      (bot: string) =>
        `Now everyone can see that ${bot}’s 3rd robot is yellow and from 8 to 11. Only 10 fits! Tap the robot marked “Flip!”.`,
      (bot: string) => `Rows go from small to large, so ${bot}’s last robot is above 10. Tap Helper 16 to learn more.`,
    ],
    notThat: "Not that one just yet. Follow the tip at the top.",
    target: (robot: string) => `Now tap ${robot}, the glowing one.`,
    confirm: "Below are its four answers, and the numbers that each would leave. Tap Ask.",
    confirmOwn: "You know the answer already, and now everyone will. Tap Ask.",
    theirTurn: (bot: string) => `The answer appears under the robot. Now ${bot} plays a Helper.`,
    free: "Your choice now: any Helper, on any face-down robot. Your board fades robots that can’t have run away.",
    guess: "Every Helper is played, and just one robot is still bright on your board. Guess it!",
    waiting: (bot: string) => `${bot} is guessing too…`,
  },

  slides: {
    missing: {
      title: "One robot ran away",
      text: "There are 20 robots, each with a number, a colour and a shape. One is missing. Together, find out which.",
    },
    rows: {
      title: "Everyone hides a row",
      text: "You see only your own robots. Every row goes from the smallest number to the largest.",
    },
    helpers: {
      title: "Helpers ask questions",
      text: "On your turn, play a Helper on any face-down robot. Its true answer is shown to everyone.",
    },
    own: {
      title: "Ask about your own, too",
      text: "That is how your friends learn what you hold. Never just tell them!",
    },
    flip: {
      title: "Sure of one? Flip it",
      text: "Green, and from 6 to 10: that can only be 7. Anyone may flip it over, at any time.",
    },
    guess: {
      title: "Cross out, then guess",
      text: "When the Helpers run out, everyone guesses in secret. Two right guesses win for you all. In Expert, everyone must be right.",
    },
  },

  rules: {
    sections: [
      [
        "The goal",
        "One of the 20 robots is the Runaway, and nobody has seen it. The rest are in the players’ rows and hands. You all win if at least two of you name the Runaway at the end. In Expert, all of you must.",
      ],
      [
        "Your row",
        "Only you see the robots in your row. Every row is in order, smallest on the left, which is a clue in itself.",
      ],
      [
        "Your turn",
        "Play one Helper from your hand on any face-down robot, your own too. The Helper asks its question, and the true answer is shown to all. The Helper is a robot as well, so it is one more that can’t be the Runaway.",
      ],
      [
        "Flipping",
        "When what everyone can see leaves a robot only one possible number, anyone may flip it, at any time before the guessing. It takes no turn.",
      ],
      [
        "The end",
        "After the last Helper, everyone guesses in secret. If every robot is face up before then, the Helpers that are left are shown, and the guessing starts.",
      ],
      ["Talking", "Discuss whatever everyone can see. Don’t hint at your own robots."],
    ],
    modes: "Modes",
    key: "The letter on a robot is its colour: R, Y, G and B are red, yellow, green and blue.",
    robots: "The 20 robots, and what each asks as a Helper",
    credit:
      "An unofficial implementation of The Runaway Robot, whose design belongs to its makers. The colours, the Helpers’ answers and the art are ours.",
  },
};
