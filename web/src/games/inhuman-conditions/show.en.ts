/** The words of the TV's stage, and of the endings. */
import { clockTime, listOfNames, named, quoted } from "../../shell/wording";
import type { Moment } from "./types.gen";

const MOST_NAMED = 4;
const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const some = (names: string[]) =>
  names.length > MOST_NAMED
    ? `${names.slice(0, 2).map(named).join(", ")} and ${names.length - 2} others`
    : listOfNames(names);
const robotCards = (count: number) => counted(count, "Robot card");

export const openings = {
  interview: { title: "The Interview", goal: "Human, or Robot? The Investigator has five minutes to find out." },
  sealed: { title: "Sealed Files", goal: "Play as yourselves. Anyone may skip a topic or stop, at any time." },
  "calibration-night": {
    title: "Calibration Night",
    goal: "Hide your own Robot rules, and spot who is hiding the most.",
  },
  "great-debate": { title: "The Great Debate", goal: "Three Candidates want your vote. One of them is a Robot." },
  "two-roombas": {
    title: "Two Roombas and a Broom",
    goal: "Half the janitors are Robots. Only one of the two rooms goes free.",
  },
};

export const shown = {
  secretCard: "Secret card",
  stampHere: "Stamp here",
  stamps: { human: "HUMAN", robot: "ROBOT", recycle: "RECYCLE", shame: "SHAME" },
  checklist: ["Penalty", "Topic", "Maze", "Background", "Name"],
  decks: { penalty: "Penalty", background: "Background", draft: "Secret card" },
  topic: "The topic",
  mazeQuestion: "The maze question",
  listen: (place: number, of: number) => `Listen for this (${place} of ${of})`,
  mayBe: { patient: "A Robot’s secret rule might be:", violent: "A Robot’s secret tasks might be:" },
  mazeLetters: "The Suspect owes one maze letter each minute",
  tryAsking: "Stuck for a question?",
  asks: (name: string) => `${named(name)} asks`,
  lastQuestion: ["One Final Question", "It is a Robot’s last chance to do the Penalty, or to finish its secret tasks."],
  lastWords: ["A joke or a compliment", "It is the last chance to do the Penalty for any slip."],
  consent: ["You play as yourselves", "Nobody has to. Anyone may skip a topic or stop the game, and nobody asks why."],
  platform: ["An election is called", "What is the job, and what do the voters care about?"],
  spinalTap: ["Which one is the Robot?", "The Moderator accuses one Candidate, who is out of the election."],
  votesIn: (done: number, of: number) => `${done} of ${of} have voted`,
  castingVote: "The Moderator breaks the tie",
  speaking: "Speaking",
  asking: "Asking",
  shouts: { cheer: ["Hooray!", "Bravo!", "Hear, hear!"], boo: ["Boo!", "Rubbish!", "Boooo!"] },
  more: (count: number) => `+${count}`,
  ledBy: (name: string) => `Investigator: ${named(name)}`,
  stars: (count: number) => `${count < 0 ? "−" : ""}${counted(Math.abs(count), "star")}`,
  slips: (count: number) => counted(count, "slip"),
  guessedRight: (names: string[]) => (names.length ? `${some(names)} guessed right.` : "No watcher guessed right."),
  winners: (names: string[]) =>
    names.length ? `${some(names)} ${names.length > 1 ? "win" : "wins"}!` : "Nobody wins.",
};

const DID: Partial<Record<Moment["kind"], string>> = {
  violation: "broke the secret rule",
  drive: "slipped in a secret task",
  penalty: "sneaked in the Penalty",
};

export const told = {
  watchers(choices: { label: string; count: number }[]) {
    const [first, second] = choices;
    return first && first.count !== second?.count ? `The watchers say: ${first.label}.` : "The watchers can’t agree.";
  },
  suspects: (name: string) => `It’s ${named(name)}`,
  stopped: ["The game has stopped. That is always all right.", "Nothing counts, and nobody asks why. Take your time."],

  fileCloses: (suspect: string) => `The interview is over. What is ${named(suspect)}?`,
  stamps: (investigator: string, suspect: string, stamp: string) =>
    `${named(investigator)} stamps ${named(suspect)}: ${stamp}.`,
  recycles: (investigator: string, suspect: string) =>
    `Two strikes at the maze. ${named(investigator)} has ${named(suspect)} recycled.`,
  shakeHands: "All that is left is to shake hands…",
  warmHand: (suspect: string) => `${named(suspect)}’s hand is warm, and slightly damp.`,
  weirdHand: (suspect: string) => `Something is wrong with ${named(suspect)}’s handshake!`,
  actItOut: "Act it out",
  cardSays: (suspect: string) => `And ${named(suspect)}’s secret card says…`,
  was: {
    human: (name: string) => `${named(name)} was Human!`,
    patient: (name: string) => `${named(name)} was a Robot, with a secret rule!`,
    violent: (name: string) => `${named(name)} was a Violent Robot, with secret tasks!`,
  },
  lampGoesOut: "The lamp goes out…",
  kills: (suspect: string, investigator: string) => `${named(suspect)} kills ${named(investigator)}!`,
  shame: (investigator: string) => `${named(investigator)} stamped a Human, and gets the Mark of Shame.`,
  shameDetail: "Owes an apology, and can’t choose their next character",

  slip: (name: string, { kind, at }: Moment) => `${clockTime(at, Math.floor)} in, ${named(name)} ${DID[kind]}.`,
  slipLabels: { violation: "The rule", drive: "The task", penalty: "The Penalty" } as Record<string, string>,
  quote: (line: string) => `“${quoted(line)}”`,
  noSlips: (names: string[]) => `${some(names)} owned up to no slips at all.`,
  spotless: "Not one slip on record.",
  noTasks: (name: string) => `${named(name)} never got started on the secret tasks.`,
  idle: "Not one task on record.",

  votesAreIn: "The votes are in.",
  elected: (name: string, castingVote: boolean) =>
    `${named(name)} is elected${castingVote ? ", by the Moderator’s vote" : ""}!`,
  accused: (moderator: string, name: string) => `${named(moderator)} accused ${named(name)} of being the Robot…`,
  thenWho: (names: string[]) => `So the Robot is ${names.map(named).join(", or ")}…`,

  pointing: "Here is who voted for whom.",
  pointsAt: (name: string) => `→ ${named(name)}`,
  whoHadMost: "Who really had the most?",
  cardsTurn: "A cog is a Robot card. A heart is a Human one.",
  hadMost: (names: string[], count: number) =>
    count ? `${some(names)} had the most: ${robotCards(count)}!` : "Nobody had a Robot card at all!",
  secretRules: "So that’s why they talked like that!",
  scores: "Cards and good votes earn stars. Being suspected costs them.",
  tied: (names: string[]) => `${some(names)} have the same number of stars.`,
  bestLine: "Who had the best joke or compliment?",
  tieVotes: "The table has spoken.",

  roomsWait: "One room goes free. The other is locked up.",
  freed: (room: string) => `The Investigators set ${room} free.`,
  coin: (room: string) => `The Investigators can’t agree. A coin sets ${room} free.`,
  anyRobot: "Is there a Robot among them?",
  loose: (names: string[]) => `${some(names)} ${names.length > 1 ? "were Robots" : "was a Robot"}, and got out!`,
  allHuman: "All Human! Every Robot is locked up.",
};
