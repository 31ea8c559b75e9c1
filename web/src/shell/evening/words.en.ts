/** The words of an evening: its plan, its standings and its finale. */
import type { StandingView } from "../types.gen";
import { atSchool, listOf, listOfNames, named, ordinal } from "../wording";

const MOST_NAMED = 3;

export const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** Returns the end of a sentence that says how often, which is nothing for once. */
export const times = (count: number) => (count === 1 ? "" : count === 2 ? ", twice" : `, ${count} times`);
const some = (names: string[]) => (names.length > MOST_NAMED ? `${names.length} players` : listOfNames(names));

/** These are for someone who did nothing that stood out, so each must be true of anyone. */
const THANKS: [title: string, reason: string][] = [
  ["Dark Horse", "Is clearly saving it all for next time."],
  ["International Mystery", "Gave the judges nothing to go on."],
  ["Best-Dressed Robot", "Just look at that robot."],
  ["Secret Mastermind", "We can’t prove it, but we have our suspicions."],
  ["Social Glue", "It wouldn’t have been the same without them."],
  ["Least Likely to Rust", "Finished in mint condition."],
  ["Smooth Operator", "Got through it all without a fuss."],
  ["Fully Charged", "Still going when the final whistle blew."],
  ["Robots’ Favourite", "The robots had a vote, and won’t say why."],
  ["One to Watch", "The mowers have been warned."],
  ["Good Sport", "Came, played and stayed for the prizes."],
  ["Limited Edition", "Only one was ever made."],
];

type Reason = StandingView["gained_for"][number];

/** What points can be for, as a label and within a sentence. */
const REASONS: Record<Reason, [string, string]> = {
  win: ["win", "the win"],
  top_half: ["top\u00a0half", "finishing in the top half"],
  right_guess: ["right\u00a0guess", "a right guess"],
};

export const words = {
  get plan() {
    return atSchool("Today’s plan", "Tonight’s plan");
  },
  summary: (rounds: number, minutes: number) => `${counted(rounds, "round")} to come, about ${minutes} minutes`,
  adapts: "It changes to suit whoever is here.",
  minutes: (minutes: number) => `${minutes} min`,
  withLesson: "lesson first",
  again: (name: string, why: string) => `${name}: ${why}`,
  played: "Played",
  now: "Now",
  change: "Change the plan",
  wholePlan: "See the whole plan",
  more: (count: number) => `and ${count} more`,
  morePlayers: (count: number) => `+${counted(count, "player")}`,
  changeRound: (round: number) => `Change round ${round + 1}`,
  earlier: "Earlier",
  later: "Later",
  swap: "Swap",
  remove: "Remove",
  add: "Add a round",
  swapRound: (round: number) => `Round ${round + 1}`,
  replan: "Change the time",
  get end() {
    return atSchool("Finish for today", "End the evening");
  },
  get endSure() {
    return atSchool("Finish for today, and show the podium?", "End the evening, and show the podium?");
  },
  get endDuringGame() {
    return atSchool(
      "Stop this game, finish for today, and show the podium?",
      "Stop this game, end the evening, and show the podium?",
    );
  },
  drop: "Drop the plan",

  next: "Next:",
  nextIs: (game: string, how: string | undefined) => `Next: ${game}${how ? ` (${how})` : ""}`,
  start: (round: number) => `Start round ${round + 1}`,
  learn: "Watch the lesson",
  skipLesson: "Skip the lesson",
  hostStarts: (host: string) => `${named(host)} starts the round.`,
  get lastRoundPlayed() {
    return atSchool("That was the last round. Who has won today?", "That was the last round. Who has won the evening?");
  },
  revealWinner: "Reveal the winner",
  oneMore: "One more round",

  show: "Show",
  result: "Result",
  standings: "Standings",
  toStandings: "See the standings",
  afterRound: (played: number, rounds: number) => `After round ${played} of ${rounds}`,
  scoring:
    "You score 2\u00a0for a win, 2\u00a0for beating others to finish in the top half, and 1\u00a0for a right guess.",
  ordinal,
  points: (points: number) => counted(points, "point"),
  placeAndPoints: ({ place, points, level }: { place: number; points: number; level: boolean }) =>
    [!level && ordinal(place), points > 0 && counted(points, "point")].filter(Boolean).join(" · "),
  gained: (points: number) => `+${points}`,
  gainedFor: (reason: Reason) => REASONS[reason][0],
  youGained: (points: number, reasons: Reason[]) =>
    `You got ${counted(points, "point")} for ${listOf(reasons.map((each) => REASONS[each][1]))}.`,
  standing: (place: number, points: number, gained: number) =>
    `${ordinal(place)}, with ${counted(points, "point")}${gained ? `, ${gained} of them just won` : ""}`,
  youAre: (place: number, points: number) => `You are ${ordinal(place)}, with ${counted(points, "point")}.`,
  leads: (names: string[]) => `${some(names)} ${names.length > 1 ? "share the lead" : "is in the lead"}!`,
  level: (points: number) =>
    points
      ? `Neck and neck, on ${counted(points, "point")} each!`
      : `You’re all just warming up. It’s anyone’s ${atSchool("game", "night")}!`,

  finale: {
    opening: (rounds: number) =>
      `${atSchool("That’s all for today!", "That’s the evening!")} After ${counted(rounds, "round")}, who stands on the podium?`,
    inPlace: (place: number, names: string[], points: number) =>
      `${names.length > 1 ? "Sharing" : "In"} ${ordinal(place)} place${points ? `, with ${counted(points, "point")}` : ""}: ${some(names)}!`,
    pause: "And the winner is…",
    wins: (names: string[]) =>
      `${some(names)} ${names.length > 1 ? "share the win" : atSchool("wins the day", "wins the evening")}!`,
    allWin: "It’s a tie, so you all win together!",
    each: (points: number) => (points ? `${counted(points, "point")} each` : "In it together"),
    get awards() {
      return atSchool("Today’s awards", "Tonight’s awards");
    },
    get picture() {
      return atSchool("Class picture", "Picture of the night");
    },
    pictureOf: "Everyone’s robots, with their places and awards",
    get pictureOnPhone() {
      return atSchool("Save the class picture from your own screen.", "Save a picture of the night from your phone.");
    },
    save: "Save the picture",
    noPicture: "This browser can’t draw the picture.",
    saveHint: "On an iPhone, you can also touch and hold the picture.",
    fileName: (day: string) => `robot-night-${day}.png`,
    playOn: "Play on",
    again: "Plan another",
    lookBack: "See the awards again",
  },

  feats: {
    climbed: {
      titles: ["Comeback Kid", "Late Bloomer"],
      fact: (n: number) => `Climbed ${n} places in the last round.`,
    },
    guessed_right: {
      titles: ["Armchair Expert", "Fortune Teller"],
      fact: (n: number) => `Guessed right while watching${times(n)}.`,
    },
    won: { titles: ["Winning Machine", "High Flyer"], fact: (n: number) => `Won ${counted(n, "round")}.` },
    played: {
      titles: THANKS.map(([title]) => title),
      fact: (_: number, earlier: number) => THANKS[earlier % THANKS.length]?.[1] ?? "",
    },
    guessed: { titles: ["Loyal Fan", "Pundit"], fact: () => "Watched a game, and dared a guess." },
    came: { titles: ["Guest of Honour", "Friendly Face", "Good Egg"], fact: () => "Was here for the finale." },
  },
  /** `others` have been given the same fact. */
  sharedFact: (fact: string, others: string[]) =>
    `${fact} The same goes for ${others.length > 1 ? `${others.length} others` : listOfNames(others)}.`,
  unknownFeat: (game: string) => ({ titles: ["Star Turn"], fact: () => `Made their mark in ${game}.` }),
  /** These go before a title that someone has been given already. */
  epithets:
    "Dashing Mighty Splendid Gleaming Fearless Jolly Turbo Golden Cosmic Nimble Noble Electric Dazzling Trusty Supersonic Grand".split(
      " ",
    ),
};
