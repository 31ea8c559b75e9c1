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
const broken = ({ malfunctioned }: Situation) =>
  malfunctioned.length ? `${listOfNames(malfunctioned)} malfunctioned! ` : "";
const roomOf = ({ room }: Situation) => `room ${room?.toUpperCase()}`;
const phase = ({ stage }: Situation) =>
  stage.type === "great-debate"
    ? { introductions: "Introductions", spotlight: "Spotlight", closing: "Closing remarks" }[stage.phase]
    : "";

function calibration(s: Situation): string {
  const why = "so that you both know what counts";
  if (s.role === "suspect") {
    if (!s.typed) return `Perform the Penalty three times when asked, ${why}. It means nothing yet.`;
    return s.mine ? `Type a line that performs the Penalty. You do it three times, ${why}.` : waiting(s, "check it");
  }
  if (s.role !== "investigator") return "The Suspect performs the Penalty three times, to settle what counts.";
  if (!s.typed) return `Order the Suspect to perform the Penalty three times, ${why}. Tick each.`;
  return s.mine ? "Did that perform the Penalty?" : `The Suspect performs the Penalty three times, ${why}.`;
}

function interview({ role, stage }: Situation): string {
  const catalysed = stage.type === "interview" && stage.catalyzation;
  if (role === "suspect")
    return `Answer the questions, and seem Human.${catalysed ? " Give one maze letter in each minute." : ""}`;
  if (role !== "investigator")
    return "Human, or Robot? Listen for what is avoided, what keeps coming up, and the Penalty.";
  return catalysed
    ? "Listen for tells. Each minute they owe a maze letter: if it isn’t the key’s, call a strike."
    : "Listen for what they avoid, what they keep raising, and the Penalty.";
}

function background(s: Situation): string {
  if (s.mine) return "Choose who you are. Everyone will treat it as true, and you make up the rest.";
  return waiting(s, "choose a Background");
}

function round(s: Situation): string {
  const most = s.stage.type === "two-roombas" ? s.stage.may_leave : 0;
  if (s.role === "investigator") {
    return `Question ${roomOf(s)}, and pick up to ${most} to send across. You need one room free of Robots.`;
  }
  if (s.role === "go_between") return `You are in ${roomOf(s)}. Only you can carry news between the rooms.`;
  if (s.role === "suspect")
    return `You are a janitor in ${roomOf(s)}. Seem Human, and end up in the room that is set free.`;
  return "Each room is being questioned. Nothing may pass between them.";
}

export const steps: Record<Step, (s: Situation) => [title: string, text: string]> = {
  consent: (s) => ["Sealed Files", s.mine ? "Please read this. Nothing goes on until all agree." : waiting(s, "agree")],
  penalty: (s) => [
    "The Penalty",
    s.mine
      ? "Discard one. The last card left is the Penalty: a small odd thing that Robots are forced to do."
      : waiting(s, "discard a Penalty"),
  ],
  calibration: (s) => ["Calibration", calibration(s)],
  module: (s) => ["The module", s.mine ? "Choose what the questions will be about." : waiting(s, "choose the topic")],
  maze_question: (s) => [
    "The maze",
    s.mine
      ? `Pick a question${s.typed ? "" : " and read it out"}. A Human needs time to trace the maze. A Robot uses that time to read its secret rule.`
      : waiting(s, "ask about the maze"),
  ],
  maze: (s) => [
    "The maze",
    (s.room ? `Your place is ${roomOf(s)}. ` : "") +
      (s.mine
        ? `Keep your card to yourself. Read it, then answer${s.typed ? "" : " aloud and here"}. Speed looks robotic.`
        : waiting(s, "answer")),
  ],
  background: (s) => ["Background", background(s)],
  assign_background: (s) => [
    "Background",
    s.mine
      ? "The Suspect wears the Mark of Shame and failed the maze. Give them any Background you like."
      : `The Mark of Shame and a failed maze: ${who(s)} picks the Background.`,
  ],
  name(s) {
    const marked = s.stage.type === "interview" && s.stage.mark_of_shame;
    const failed = s.stage.type === "interview" && !s.stage.first_try;
    const dealt = marked ? "The Mark of Shame left no choice. " : failed ? "A wrong first answer left no choice. " : "";
    if (s.mine && s.sealed) return ["Identity", "Give your own name, and a word about yourself. It needn’t be true."];
    if (s.mine) return ["Identity", `${dealt}Give a name, and ${s.typed ? "type" : "say"} one detail of your life.`];
    return ["Identity", s.typed || !s.role ? waiting(s, "sign the form") : "Ask these two questions aloud."];
  },
  cover: (s) => [
    "Cover sheet",
    s.mine
      ? "Read this, and your card. Your card binds you once the clock starts."
      : waiting(s, "read the cover sheet"),
  ],
  ready(s) {
    if (!s.mine) return ["Ready", `${waiting(s, "start the clock")} No card binds anyone until then.`];
    if (s.stage.type !== "interview") return ["Ready", "Start the clock once everyone knows their cards."];
    return [
      "Ready",
      `${s.typed ? "" : "Read the cover sheet aloud. "}Look over the Robots and your prompts below, then start.`,
    ];
  },
  interview: (s) => ["Questioning", interview(s)],
  final_question: (s) => [
    "Time is up",
    s.mine ? "Ask one Final Question, or stamp ROBOT now." : waiting(s, "ask the Final Question"),
  ],
  final_answer: (s) => [
    "Final Question",
    s.mine ? "Answer it, settle anything that you owe, and then finish." : waiting(s, "finish answering"),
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
    "The draft",
    s.mine
      ? "Keep one, and pass the rest on. Each Robot card scores, but binds you all night."
      : waiting(s, "keep a card"),
  ],
  conversation(s) {
    const title = "Conversation";
    if (s.asking && s.mine) return [title, `Ask the table a question.${s.typed ? "" : " Each answers in turn."}`];
    if (s.mine) return [title, `Answer ${named(s.asker)}, and work in your Background: ${s.background}.`];
    if (!s.typed)
      return [
        title,
        `${named(s.asker)} asks. Answer in seat order, and work in your Background${s.role ? `: ${s.background}` : ""}.`,
      ];
    return [title, `${named(s.speaker)} ${s.speaker === s.asker ? "asks" : "answers"} next. Anyone may chip in.`];
  },
  final_statement: (s) => [
    "Final statements",
    s.mine
      ? "Include a joke or a compliment. It is your last chance to pay any Penalty."
      : broken(s) + waiting(s, "make a statement"),
  ],
  vote: (s) => ["The vote", broken(s) + (s.mine ? "Who holds more Robot cards than you?" : waiting(s, "vote"))],
  tie_break: (s) => ["A tie", s.mine ? "Who had the best joke, or the kindest compliment?" : waiting(s, "vote")],

  platform: (s) => [
    "The election",
    s.mine ? "Agree with the room on an office, and what its voters value." : waiting(s, "announce the office"),
  ],
  call_speaker: (s) => [phase(s), broken(s) + (s.mine ? "Call the next Candidate." : waiting(s, "call a Candidate"))],
  speech(s) {
    if (!s.speaking) return [phase(s), `${broken(s)}${named(s.speaker)} has the floor.`];
    const closing = s.stage.type === "great-debate" && s.stage.phase === "closing";
    return [
      phase(s),
      closing
        ? "Make your last pitch, and settle anything you owe."
        : `Give a name, your Background (${s.background}) and your pitch.`,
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
    "The spinal tap",
    broken(s) +
      (s.mine
        ? "Thank the Candidates. Then pick the Robot: whoever you tap leaves the stage, and loses."
        : waiting(s, "name the Robot")),
  ],
  election: (s) => ["The vote", s.mine ? "Who would best uphold the value?" : waiting(s, "vote")],
  casting_vote: (s) => ["A tie", s.mine ? "The casting vote is yours." : waiting(s, "break the tie")],

  penalty_vote: (s) => [
    "Two Penalties",
    s.mine ? "Each room gets one of these. Any that most of you dislike is replaced." : waiting(s, "vote"),
  ],
  between_rounds: (s) => [
    `Before round ${s.stage.type === "two-roombas" ? s.stage.round + 1 : ""}`,
    `${s.room ? `${s.moved ? "You are sent to" : "Your place is"} ${roomOf(s)}. ` : ""}${s.mine ? "Say when it is ready." : waiting(s, "start the round")}`,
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
