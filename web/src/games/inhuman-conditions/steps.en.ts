/** Each step's title, and what it tells the reader. */
import { listOfNames, named } from "../../shell/wording";
import type { Step } from "./types";
import type { Person, View } from "./types.gen";

export interface Situation {
  stage: View["stage"];
  role: Person["role"] | undefined;
  /** The game is waiting for the reader. */
  mine: boolean;
  background: string;
  typed: boolean;
  sealed: boolean;
  /** Whether the reader wears the Mark of Shame, which need not count in this game. */
  shamed: boolean;
  awaited: string[];
  speaker: string;
  speaking: boolean;
  asker: string;
  asking: boolean;
  malfunctioned: string[];
  room: "a" | "b" | undefined;
  moved: boolean;
}

const who = ({ awaited }: Situation) => (awaited.length > 4 ? `${awaited.length} players` : listOfNames(awaited));
const waiting = (s: Situation, to: string) => `Waiting for ${who(s)} to ${to}.`;
function broken({ malfunctioned, stage }: Situation): string {
  const owed = stage.type === "interview" || stage.type === "great-debate" ? "a Penalty or a secret task" : "a Penalty";
  return malfunctioned.length ? `${listOfNames(malfunctioned)} left ${owed} undone, which gives a Robot away! ` : "";
}
function mazeTitle({ role, stage }: Situation): string {
  if (role === "suspect" || role === "candidate") return "Your maze";
  return stage.type === "interview" ? "The Suspect’s maze" : "Their mazes";
}
const roomOf = ({ room }: Situation) => `room ${room?.toUpperCase()}`;
const phase = ({ stage }: Situation) =>
  stage.type === "great-debate"
    ? { introductions: "Introductions", spotlight: "Spotlight", closing: "Closing remarks" }[stage.phase]
    : "";

function calibration(s: Situation): string {
  const why = "so that you both know what counts";
  if (s.role === "suspect") {
    if (!s.typed) return `Perform the Penalty three times when asked, ${why}. This is only practice.`;
    return s.mine
      ? `Practise the Penalty: type a line that does it. You do this three times, ${why}.`
      : waiting(s, "check it");
  }
  if (s.role !== "investigator")
    return "The Suspect practises the Penalty three times, so that everyone knows what counts.";
  if (!s.typed) return `Order the Suspect to perform the Penalty three times, ${why}.`;
  return s.mine ? "Did that perform the Penalty?" : `The Suspect performs the Penalty three times, ${why}.`;
}

function interview({ role, stage }: Situation): string {
  const catalysed = stage.type === "interview" && stage.catalyzation;
  if (role === "suspect")
    return `Answer the questions, and seem Human.${catalysed ? " Give one maze letter in each minute." : ""}`;
  if (role !== "investigator") return "A Robot dodges something, keeps bringing something up, or does the Penalty.";
  return catalysed
    ? "Each minute they must give a maze letter. If it is wrong or late, call a strike. Two strikes let you win."
    : "Ask away. A Robot dodges something, keeps bringing something up, or does the Penalty.";
}

function background(s: Situation): string {
  if (s.mine) return "Choose who you are: this is the character that you play. You make up the rest.";
  return waiting(s, "choose a Background: a character to play");
}

function round(s: Situation): string {
  const most = s.stage.type === "two-roombas" ? s.stage.may_leave : 0;
  if (s.role === "investigator") {
    return `Question ${roomOf(s)}, and pick up to ${most} to send to the other room. You need one room with no Robots in it.`;
  }
  if (s.role === "go_between") return `You are in ${roomOf(s)}. Only you can carry news between the rooms.`;
  if (s.role === "suspect")
    return `You are a janitor in ${roomOf(s)}. Seem Human, and end up in the room that is set free.`;
  return "The Investigators question the janitors, and try to get all the Robots into one room.";
}

export const steps: Record<Step, (s: Situation) => [title: string, text: string]> = {
  consent: (s) => ["Sealed Files", s.mine ? "Please read this. Nothing goes on until all agree." : waiting(s, "agree")],
  penalty: (s) => [
    "The Penalty",
    s.mine
      ? "Discard one. The last card left is the Penalty: a small odd thing that a Robot must do after a slip."
      : `${who(s)} discards a card. The last one left is the Penalty: an odd thing that a Robot must do after a slip.`,
  ],
  calibration: (s) => ["Penalty practice", calibration(s)],
  module: (s) => ["The topic", s.mine ? "Choose what the questions will be about." : waiting(s, "choose the topic")],
  maze_question: (s) => [
    mazeTitle(s),
    s.mine
      ? `Each secret card has a maze, which you can’t see. Pick a question about it${s.typed ? "" : ", and read it out"}. While a Human traces the maze, a Robot reads its secret rule.`
      : `${waiting(s, "ask about the maze")} Every secret card has one on it.`,
  ],
  maze: (s) => [
    mazeTitle(s),
    (s.room ? `Your place is ${roomOf(s)}. ` : "") +
      (s.mine
        ? `Keep your card to yourself. Read it, then answer${s.typed ? "" : " aloud and here"}. Too quick, and you look like a Robot.`
        : `${waiting(s, "answer")} A Human must trace the maze on their card. A Robot only pretends to.`),
  ],
  background: (s) => ["Background", background(s)],
  assign_background: (s) => [
    "Background",
    s.mine
      ? "The Suspect once stamped a Human as a Robot, and has now failed the maze. So you pick their character."
      : `The Suspect once stamped a Human as a Robot, and has now failed the maze. So ${who(s)} picks their character.`,
  ],
  name(s) {
    const marked = s.stage.type === "interview" && s.stage.mark_of_shame;
    const failed = s.stage.type === "interview" && !s.stage.first_try;
    const dealt = marked
      ? "You once stamped a Human as a Robot. With the Mark of Shame, you can’t choose your character. "
      : failed
        ? "You missed the maze, so your character was dealt. "
        : "";
    const waits = s.shamed && !marked ? " Your Mark of Shame waits for a game with characters to choose." : "";
    if (s.mine && s.sealed)
      return ["Identity", `Give your own name, and a word about yourself. It needn’t be true.${waits}`];
    if (s.mine) return ["Identity", `${dealt}Give a name, and ${s.typed ? "type" : "say"} one detail of your life.`];
    return ["Identity", s.typed || !s.role ? waiting(s, "sign the form") : "Ask these two questions aloud."];
  },
  cover: (s) => [
    "Briefing",
    s.mine ? "Read this, and your card. Follow your card once the clock starts." : waiting(s, "read about the topic"),
  ],
  ready(s) {
    if (!s.mine) return ["Ready", `${waiting(s, "start the clock")} Secret cards apply from then on.`];
    if (s.stage.type !== "interview") return ["Ready", "Start the clock once everyone knows their cards."];
    return [
      "Ready",
      `${s.typed ? "" : "Read out the note about the topic. "}See below what a Robot might do and what to ask, then start.`,
    ];
  },
  interview: (s) => ["Questioning", interview(s)],
  final_question: (s) => [
    "Time is up",
    s.mine ? "Ask one Final Question, or stamp ROBOT now." : waiting(s, "ask the Final Question"),
  ],
  final_answer: (s) => [
    "Final Question",
    s.mine
      ? "Answer, then finish. This is a Robot’s last chance to do a Penalty or a task that it owes."
      : s.role === "investigator"
        ? `${who(s)} has the last word, and hasn’t finished. HUMAN must wait, but ROBOT needn’t.`
        : waiting(s, "finish answering"),
  ],
  verdict: (s) => [
    "The verdict",
    s.malfunctioned.length
      ? `${broken(s)}${s.role === "suspect" && !s.typed ? "Act it out." : "Only the ROBOT stamp is left."}`
      : s.mine
        ? "Human, or Robot? Stamp the form."
        : waiting(s, "stamp the form"),
  ],

  draft: (s) => [
    "Pick your cards",
    s.mine
      ? "Keep one, and pass the rest on. You will hold several. Each Robot card earns a star, but you must follow its rule all game."
      : `${waiting(s, "keep a card")} Robot cards earn stars, but each has a secret rule.`,
  ],
  conversation(s) {
    const title = "Conversation";
    if (s.asking && s.mine) return [title, `Ask the table a question.${s.typed ? "" : " Each answers in turn."}`];
    if (s.mine) return [title, `Answer ${named(s.asker)}, and work in your character: ${s.background}.`];
    if (!s.typed)
      return [
        title,
        `${named(s.asker)} asks. Answer in seat order, and work in your character${s.role ? `: ${s.background}` : ""}.`,
      ];
    return [title, `${named(s.speaker)} ${s.speaker === s.asker ? "asks" : "answers"} next. Anyone may chip in.`];
  },
  final_statement: (s) => [
    "Final statements",
    s.mine
      ? "Include a joke or a compliment. It is your last chance to do a Penalty that you owe."
      : broken(s) + waiting(s, "make a statement"),
  ],
  vote: (s) => [
    "The vote",
    broken(s) +
      (s.mine
        ? "Who holds more Robot cards than you? If nobody does, pick who holds the fewest."
        : waiting(s, "guess who holds more Robot cards")),
  ],
  tie_break: (s) => [
    "A tie",
    s.mine ? "Who had the best joke, or the kindest compliment?" : waiting(s, "vote for the best joke or compliment"),
  ],

  platform: (s) => [
    "The election",
    s.mine
      ? "Choose the job that the Candidates want, and what its voters care about."
      : waiting(s, "say what the election is for"),
  ],
  call_speaker: (s) => [
    phase(s),
    broken(s) + (s.mine ? "Choose who speaks next." : waiting(s, "choose who speaks next")),
  ],
  speech(s) {
    if (!s.speaking) return [phase(s), `${broken(s)}${named(s.speaker)} is speaking. The audience may cheer or boo.`];
    const closing = s.stage.type === "great-debate" && s.stage.phase === "closing";
    return [
      phase(s),
      closing
        ? "Make your last pitch. It is a Robot’s last chance to do a Penalty or a task that it owes."
        : `Give a name, your character (${s.background}), and why you should win.`,
    ];
  },
  call_questioner: (s) => [
    phase(s),
    s.mine ? `Which rival questions ${named(s.speaker)} first?` : waiting(s, "pick a questioner"),
  ],
  spotlight: (s) => [
    phase(s),
    s.mine ? `Question ${named(s.speaker)}.` : `${who(s)} questions ${s.speaking ? "you" : named(s.speaker)}.`,
  ],
  spinal_tap: (s) => [
    "The accusation",
    broken(s) +
      (s.mine
        ? "Accuse the one you think is the Robot. They get a “spinal tap”: they leave the election, and lose."
        : waiting(s, "name the Robot")),
  ],
  election: (s) => ["The vote", s.mine ? "Who should get the job?" : waiting(s, "elect one of the two who are left")],
  casting_vote: (s) => ["A tie", s.mine ? "The vote is tied, so you pick the winner." : waiting(s, "break the tie")],

  penalty_vote: (s) => [
    "Two Penalties",
    s.mine
      ? "Each room gets a Penalty: an odd thing that a Robot must do after a slip. Vote out any that you dislike."
      : `${waiting(s, "vote")} A Penalty is an odd thing that a Robot must do after a slip.`,
  ],
  between_rounds: (s) => [
    `Before round ${s.stage.type === "two-roombas" ? s.stage.round + 1 : ""}`,
    `${s.room ? `${s.moved ? "You are sent to" : "Your place is"} ${roomOf(s)}. ` : ""}${s.mine ? "Start when everyone is in it." : waiting(s, "start the round")}`,
  ],
  round: (s) => [`Round ${s.stage.type === "two-roombas" ? s.stage.round : ""} of 3`, round(s)],
  decision: (s) => [
    "The decision",
    broken(s) +
      (s.role === "investigator" || s.role === "go_between"
        ? "Agree on the room to set free. If you can’t in time, you lose."
        : `${s.moved ? `You are sent to ${roomOf(s)}. ` : ""}The Investigators are choosing a room to set free.`),
  ],
  over: () => ["Case closed", ""],
};
