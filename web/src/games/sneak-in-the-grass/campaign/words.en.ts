import type { View } from "../types";
import { rounds } from "../words.en";

const stars = (count: number) => `${count || "no"} ${count === 1 ? "star" : "stars"}`;
const title = (number: number, name: string) => (number ? `Level ${number}: ${name}` : name);

export const w = {
  chapters: [
    { title: "The front lawn", about: "Learn the tricks" },
    { title: "The flower beds", about: "Get the timing right" },
    { title: "The wild meadow", about: "Use grass and walls" },
    { title: "The tool shed", about: "Attacks never miss" },
    { title: "The walled garden", about: "Two robots together" },
  ],
  map: "Map of levels",
  title,
  shortTitle: (number: number, name: string) => (number ? `${number}. ${name}` : name),
  dailyIdea: "Find the way that no mower can see.",
  carryOn: (number: number, begun: boolean) => `${begun ? "Continue" : "Start"}: level ${number}`,
  toLevel: (number: number) => (number ? `Level ${number}` : "Next level"),
  toShuffled: "A shuffled board",
  playShuffled: "Play a shuffled board",
  difficulty: (name: string, mowers: number) => `${name}: ${mowers} mowers`,
  play: "Play",
  again: "Try again",
  sameLevel: "Same level",
  restart: "Restart",
  partner: (place: number) => ["Buddy", "Chum", "Pal"][place] ?? "",
  twoRobots: "For two robots. Move both yourself, or host a game and take one each.",
  sureAttacks: "Attacks never miss here.",

  starsOf: (won: number, most: number) => `${won} of ${most} stars`,
  outOf: (won: number, most: number) => `${won}/${most}`,
  score: (count: number, hinted: boolean) => `${stars(count)}${hinted ? ", with hints" : ""}`,
  stone: (number: number, name: string, score: string) => `${title(number, name)}, ${score}`,
  best: (score: string) => `Your best: ${score}.`,
  par: (par: number) => `Par: ${rounds(par)}`,
  goals: ({ par, lures }: Pick<View["deal"], "par" | "lures">) => [
    "Win",
    lures ? `Chased only ${lures > 1 ? `${lures} times` : "once"}` : "Never seen",
    `Within par: ${rounds(par ?? 0)}`,
  ],
  goal: (goal: string, won: boolean) => `${goal}: ${won ? "star won" : "no star"}`,
  stillOpen: (count: number) => `You can still win ${stars(count)}`,
  withHints: "Won with hints",
  earned: (count: number, hinted: boolean) =>
    `${["", "One star", "Two stars", "Three stars"][count]}${hinted ? ", with hints." : count > 2 ? "!" : "."}`,

  shared: {
    stars: (won: boolean[]) => won.map((each) => (each ? "★" : "☆")).join(""),
    won: (round: number, par: number | null) => `Won in ${rounds(round)} (par ${par})`,
    lost: (round: number) => `Mown down in round ${round}`,
    seen: (unseen: boolean) => (unseen ? "Never seen" : "Spotted on the way"),
  },

  print: {
    levels: "Levels to print",
    usual: {
      label: "The first chapter",
      hint: "With any levels from your packs. The other chapters are under “What to print”.",
    },
    one: { label: "One level" },
    daily: "A week of daily puzzles, with their answers",
    week: "Any day of that week",
  },

  lobby: {
    chapter: "Chapter",
    packs: "Yours",
    packsAbout: "The levels from your packs.",
    level: "Level",
    label: (number: number, count: number) => (count ? `${number}\n${"★".repeat(count)}` : `${number}`),
    about: (name: string, idea: string) => `${name.replace(/\w$/, "$&.")} ${idea}`,
    aboutChapter: ({ title, about }: { title: string; about: string }) => `${title}. ${about}.`,
  },
};
