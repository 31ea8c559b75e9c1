/** The words of playing alone. The first page loads them, so they are apart from the game's. */

const puzzles = (count: number) => `${count} ${count === 1 ? "puzzle" : "puzzles"} solved`;

export const sw = {
  rungs: {
    easy: { name: "Simple, with hints", about: "Your board does the deducing." },
    simple: { name: "Simple", about: "10 questions, 9 hidden robots, no hints." },
    standard: { name: "Standard", about: "9 questions, 10 hidden robots." },
    expert: { name: "Expert", about: "7 questions, 12 hidden robots." },
  },
  carryOn: (rung: string) => `Continue: ${rung}`,
  status: (won: number, rungs: number, solved: number) =>
    [`${won} of ${rungs} levels won`, ...(solved ? [puzzles(solved)] : [])].join(" · "),
  next: (rung: string) => `Next: ${rung}`,
  nextPuzzle: "Next puzzle",
  again: "Try again",
  anotherDeal: "New deal",

  puzzles: "Puzzles",
  puzzlesAbout: "A new one every time, and each can be solved by reasoning alone.",
  record: (solved: number, tried: number, unaided: number) =>
    tried ? `Solved ${solved} of ${tried} · ${unaided} with no hints` : "",
  climb: "With a bot",
  climbAbout: "The whole game, with a bot as your partner. Each win takes Play now one level up.",
  won: "Won",
  upNext: "Next",
};
