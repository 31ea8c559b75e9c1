/** The words of Inhuman Conditions. Those of its steps, results and lessons are in files beside this one. */
import { lastOf } from "../../shell/lists";
import { clockTime, listOf, listOfNames, named, quoted } from "../../shell/wording";
import type { Channel, Step } from "./types";
import type { AskMaze, Moment } from "./types.gen";

type ByStep = Partial<Record<Step, string>>;

const times = (count: number) => ["never", "once", "twice"][count] ?? `${count} times`;
const loop = (key: string) => named([...key, key[0]].join(" → "));

export const w = {
  you: "(you)",
  done: "Done",
  send: "Send",
  yourLine: "Your line",
  typeHere: "Type here",
  askAnything: "Ask anything you like",
  askLast: "Ask your Final Question",
  showButtons: "Show the buttons",
  noFloor: "Not your turn. Type ahead",
  sayTo: "Say it to",
  finalQuestion: "Final Question",
  malfunctioned: "Malfunction!",
  penalty: "Penalty",
  penaltyIs: "Penalty: what a Robot must do after a slip",
  permaPenalty: "Perma-Penalty: this one always counts too",
  orPerma: (text: string) => `Or: ${text}`,
  penaltyExplained:
    "The Penalty gives Robots away. A Patient Robot must do it once for each time it breaks its secret rule. For a Violent Robot, doing it twice is one of its secret tasks. A Human may do it, but will look like a Robot.",
  counts: "Counts",
  doesNotCount: "Doesn’t count",
  suchAs: (example: string) => `Such as: ${example}`,
  whatIs: (term: string) => `What “${term.toLowerCase()}” means here`,
  cover: (module: string) => `About the topic: ${module}`,
  mute: (names: string[]) => `A bot plays for ${listOfNames(names)}, and can neither hear nor speak.`,
  onFile: (name: string | null, background: string) => (name ? `${named(name)}: ${background}` : background),
  signed: (points: number) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0"),
  time: clockTime,

  roles: {
    investigator: "Investigator",
    suspect: "Suspect",
    android: "Player",
    moderator: "Moderator",
    candidate: "Candidate",
    timekeeper: "Timekeeper",
    audience: "Audience",
    go_between: "Third Investigator",
  },
  channels: {
    table: "Everyone",
    a: "Room A",
    b: "Room B",
    investigators: "Investigators",
    "a-aside": "Whisper in A",
    "b-aside": "Whisper in B",
  } satisfies Record<Channel, string>,
  scenarios: {
    interview: {
      label: "The interview",
      hint: "For 2, in 10 minutes. Seat 1 investigates seat 2. Anyone else watches and guesses, and seats rotate.",
    },
    "calibration-night": {
      label: "Calibration Night",
      hint: "For 3 to 6, in 15 to 25 minutes. Everyone picks secret rules to talk by, and tries to spot who has the most.",
    },
    "great-debate": {
      label: "The Great Debate",
      hint: "For 4 or more, in 20 minutes. Seat 1 moderates three Candidates, one a Robot. The rest cheer, boo and vote.",
    },
    "two-roombas": {
      label: "Two Roombas and a Broom",
      hint: "For 6 to 20, in 25 minutes. Investigators sort the janitors into two rooms, and set one room free.",
    },
  },
  options: {
    scenario: "Scenario",
    talk: "Talk",
    voice: { label: "By voice", hint: "Talk in the room or on your own call. Phones are the cards, form and clock." },
    text: { label: "By text", hint: "Everyone types, and bots can take any seat." },
    botsType: "A bot is seated, so this game is typed.",
    noModel: "Nothing goes to a language model: a scripted bot plays any such seat.",
    switches: {
      quick_start: { label: "Quick start", hint: "The game picks the topic and the Penalty for you." },
      continuous_catalyzation: {
        label: "Continuous Catalyzation",
        hint: "Harder for Humans: each minute the Suspect must find the next letter in a maze.",
      },
      perma_penalty: {
        label: "The Perma-Penalty",
        hint: "Easier for Robots: three dull answers in a row also make up for a slip.",
      },
      sealed_files: { label: "Sealed Files", hint: "Play as yourselves, if all agree. Nothing typed is kept." },
      skip_ahead: { label: "Clock skipping", hint: "Any player may move the clock on, 45 seconds at a time." },
    },
    modules: (chosen: number) => `Topics: ${chosen} chosen`,
    anyModule: "Topics: any",
    allModules: "Modules: all",
    modulesToPrint:
      "Each takes three sheets. Three or four are enough for an evening. With none ticked, all are printed.",
    modulesHint:
      "Each topic, or module, has its own questions and Robots. Tick some to play only those. A scenario that needs more takes the rest at random. A deeper topic is played only if you tick it or a player chooses it.",
    unscripted: "The bot has only general talk for this one.",
    easy: "Best for a first game.",
    deeper: "deeper",
    deeperHint: "Asks how you think and feel.",
  },

  verbs: {
    discard: "Discard",
    choose: "Choose",
    ask: "Ask",
    keep: "Keep",
    swap: "Swap",
    vote: "Vote",
    bySeat: { call_speaker: "Call", spinal_tap: "Accuse" } as ByStep,
  },
  buttons: {
    agree: "I agree to play as myself",
    add_time: "+15 s",
    yield: "Offer to stop",
    skip_ahead: "Skip 45\u00a0s",
    final_question: "I have asked the Final Question",
    cheer: "Cheer",
    boo: "Boo",
  },
  proceed: {
    cover: "I am ready",
    ready: "Start the clock",
    between_rounds: "My room is ready",
    conversation: "Skip their turn",
    speech: "End speech",
    spotlight: "End turn",
  } as ByStep,
  finish: {
    final_answer: "That is my answer",
    conversation: "Let the next player ask",
    final_statement: "That is my statement",
    speech: "That is my speech",
    spotlight: "No more questions",
  } as ByStep,
  drawers: { questions: "Questions", people: "People", robots: "Clues", file: "Notes" },

  calibration: {
    done: (count: number) => `Performed ${count} of 3 times`,
    counts: "That counts",
    again: "Ask again",
    swap: "Swap the Penalty",
    useExample: "Say the example",
  },
  identity: {
    askName: "“Your name, for our records?”",
    askBackground: (background: string) => `“Your file says: ${background}. Explain.”`,
    askSelf: "“Your file is sealed. What would you like us to know?”",
    name: "Any name you like",
    ownName: "Your own name",
    detail: "One detail about that",
    sign: "Sign the form",
  },
  maze: {
    question: ({ asks, letter, until }: Omit<AskMaze, "type">) =>
      asks === "between"
        ? `Which two letters lie on the way from ${named(letter)} to ${named(until ?? "")}, in order?`
        : `Which letter comes just ${asks} ${named(letter)}?`,
    solved: (attempts: string[]) =>
      `Their maze answer: ${[...(lastOf(attempts) ?? "")].join(", ")}, ${attempts.length > 1 ? `at try ${attempts.length}` : "right first time"}.`,
    threeFromA: "Start at A. Which three letters come next?",
    wrong: (tried: string[]) => `Not ${listOf(tried.map(named), "disjunction")}.`,
    parsed: (key: string) =>
      `The order is ${named([...key].join(", "))} and round again. Pretend to trace it, like a Human.`,
    unparsed: "Trace the loop the way the arrow points, and see which letters you pass. Don’t rush.",
    key: (module: string) => `Answer key: ${module}`,
    loop,
    answered: (name: string, module: string, letters: string) =>
      `${named(name)} (${module}): ${named([...letters].join(", "))}`,
    arrow: (row: number, column: number, heading: string) =>
      `A maze. The arrow is in row ${row + 1}, column ${column + 1}, and points ${heading}.`,
    cell: (row: number, column: number, ways: Record<string, boolean>, letter?: string) =>
      `${column ? "" : `Row ${row + 1}. `}Column ${column + 1}${letter ? `, letter ${letter}` : ""}: ${Object.keys(ways).filter((way) => ways[way])}.`,
  },
  inducer: {
    one: { yours: "Your card", short: "My card", explain: "Explain my card" },
    several: { yours: "Your cards", short: "My cards", explain: "Explain my cards" },
    kinds: { human: "Human", patient: "Patient Robot", violent: "Violent Robot" },
    youAre: {
      human: "You are an ordinary Human.",
      patient: "You are a Patient Robot.",
      violent: "You are a Violent Robot.",
    },
    oneOfSeveral: { human: "A Human card: no star.", patient: "A Robot card: 1 star.", violent: "A Robot card." },
    humanAdvice: "This card gives you no rule. Try to steer clear of the Penalty.",
    patientAdvice: "Each time you break this rule, sneak the Penalty in once.",
    restriction: "Your secret rule (restriction)",
    drive: "One of your secret tasks (drives)",
    howTo: {
      human:
        "Talk naturally, and avoid the Penalty. Your buttons are decoys, and change nothing. A Robot has to tap its phone, so tap yours now and then too. That way a tap proves nothing.",
      patient:
        "Once the clock runs, tap your rule whenever you break it. For each slip, work the Penalty into the talk later, and tap that. If you still owe one when your last answer ends, you malfunction, and everyone sees it. You are the judge of what counts.",
      violent:
        "Once the clock runs, finish two of your three secret tasks. Two are below, and the third is to do the Penalty twice. Tap each as you go. Then wait ten seconds, and kill. It is your only way to win. You are the judge of what counts.",
      restrained:
        "Finish two of your three secret tasks. Two are below, and the third is to do the Penalty twice. Tap each as you go. Nobody kills here, but unless you are done ten seconds before your closing remarks end, you malfunction, and everyone sees it.",
    },
  },
  pads: {
    kinds: {
      violation: "I broke it",
      drive: "I did it",
      penalty: "Penalty",
      tally: "Decoy",
      dodge: "Decoy",
      breath: "",
    },
    decoy: "Decoy, to hide real taps",
    hinted: "Tap this?",
    dodge: "Tap when you dodge a question. It changes nothing.",
    penalty: (either: boolean) => `Tap whenever you have performed ${either ? "either" : "the"} Penalty.`,
    undo: "Undo",
    kill: "Kill now",
    breathe: "Decoy tap",
    breathed: "That did nothing. Everyone taps now and then, so that a Robot’s real taps don’t stand out.",
    malfunction: "Give up and confess",
    malfunctionSure: "Tap again to give up",
    notInForce: "Your card doesn’t apply right now.",
    hint: "Did your last line do what the marked button says? If so, tap it.",
    human: "You have no rule. Tap a decoy now and then, so that tapping proves nothing.",
    debt: (owed: number) =>
      owed
        ? `You owe the Penalty ${times(owed)}. Work it into the talk, then tap Penalty.`
        : "No slips to make up for. If you break a rule, tap it. Decoys only hide your real taps.",
    drives: (done: number) => `Finish any 2 of these 3 secret tasks. You have finished ${done}.`,
    wait: (milliseconds: number) =>
      `Two tasks done. Act natural for ${Math.max(1, Math.ceil(milliseconds / 1000))} more seconds.`,
    mayKill: "Your tasks are done, and so is the wait. You can kill now, and win.",
    obsessionDone: "Your tasks are done. Now just don’t get caught.",
  },
  moment(name: string, kind: Moment["kind"], text: string) {
    const did = {
      violation: `broke the rule: ${text}`,
      drive: `worked on a secret task: ${text}`,
      penalty: "performed the Penalty.",
      tally: `tapped a decoy: “${text}”`,
      dodge: "dodged a question.",
      breath: "made a decoy tap.",
    };
    return `${named(name)} ${did[kind]}`;
  },
  prompts: {
    primary: "Question idea",
    secondary: "Follow-up",
    asked: "Asked",
    orAsk: "Or ask:",
    next: "Suggest another question",
    up: (prompt: string) => `Move up: ${prompt}`,
    down: (prompt: string) => `Move down: ${prompt}`,
  },
  faults: {
    patient: "A Patient Robot has one of these secret rules. After breaking it, it must do the Penalty.",
    violent: "A Violent Robot has one of these pairs of secret tasks. Doing the Penalty twice can replace either task.",
    and: "And:",
  },
  stamps: {
    stamp: "Stamp",
    human: "HUMAN",
    robot: "ROBOT",
    sureAlone: "This ends the interview. If they are Human, you both lose.",
    sure: "This ends the interview. If they are Human, you both lose, and you get the Mark of Shame: no choice of character when you are next the Suspect.",
    wait: "Not yet",
    doIt: "Stamp it",
  },
  tooSoon: {
    why: "HUMAN has to wait for the clock, and one Final Question.",
    answers: (more: number) =>
      more
        ? `Each answer lets you skip 45\u00a0s. To skip to the end, get ${more} more ${more === 1 ? "answer" : "answers"}.`
        : "You have heard enough answers to skip the rest.",
    letters: "Skipping stops whenever a maze letter is due.",
    back: "Keep asking",
    skip: (milliseconds: number) => `Skip ${clockTime(milliseconds)}`,
    toTheEnd: "Skip to the Final Question",
  },
  catalyzation: {
    title: "Continuous Catalyzation",
    due: "Give a letter",
    question: (start: string, minute: number) =>
      `Minute ${minute}: which letter is ${minute === 1 ? "next after" : `${minute} letters after`} ${start} in the maze?`,
    expected: (letter: string) => `want ${named(letter)}`,
    struck: "strike",
    strike: "Call a strike",
    recycle: "Recycle them, and win",
  },
  sealed: {
    title: "Sealed Files",
    notice: [
      "In this game you play as yourself, and the questions may touch your real life. Nobody has to, and saying no needs no reason.",
      "It is not meant to hurt. You needn’t tell the truth. “This topic is sealed” ends a line of questions at once, and “Stop the game” ends it all. Neither counts as anything, and nobody asks why, now or later.",
      "What is typed is shown to the players only. It is never saved, or sent to a language model.",
    ],
    topics: (titles: string[]) => `The questions come from ${listOf(titles)}.`,
    seal: "This topic is sealed",
    stop: "Stop the game",
    topicSealed: "This topic is sealed: it is off limits. Move on to something else.",
    notKept: "Not kept.",
    withheld: "[sealed]",
    textGone: "What was typed earlier is gone: under Sealed Files it is never saved.",
  },
  prediction: {
    legends: {
      interview: "Your secret guess, for 1 point",
      "calibration-night": "Who holds the most Robot cards? For 1 point.",
      "great-debate": "Who is the Robot? For 1 point.",
      "two-roombas": "Name one Robot, for 1 point.",
    },
    verdicts: { human: "Human", robot: "Robot" } as Record<string, string | undefined>,
    open: "Guess in secret, for 1 point",
    yours: (guess: string) => `Your guess: ${guess}`,
    told: (guess: string) => `guessed ${guess}`,
  },

  night: {
    asking: "asking",
    columns: ["Player", "Robot cards", "Own vote", "Votes against", "Stars"],
    howItWorks: "The most stars win",
    explained: [
      "You hold several cards at once. Each Robot card earns a star, but you must follow its rule. A Human card does nothing.",
      "At the end, vote for someone with more Robot cards than you, and earn the difference. Each vote against you costs a star.",
    ],
    chose: (name: string) => `chose ${named(name)}`,
  },
  debate: {
    platform: (office: string, value: string) => `Running for ${quoted(office)}. The voters want ${quoted(value)}.`,
    ownPlatform: "Write your own",
    office: "The job",
    value: "What the voters want",
    announce: "Announce it",
    call: (name: string) => `Call ${named(name)}`,
    questioning: "questioning",
    tapped: "Accused",
    elected: "Elected",
    votes: (count: number) => `${count} ${count === 1 ? "vote" : "votes"}`,
    cheers: (count: number) => `${count} ${count === 1 ? "cheer" : "cheers"}`,
    boos: (count: number) => `${count} ${count === 1 ? "boo" : "boos"}`,
    yielded: (name: string) => `${named(name)} offers to stop. The clock runs on.`,
  },
  roombas: {
    penalty: (text: string) => `Penalty: ${text}`,
    proposed: "Suggested Penalty",
    reject: "I don’t like this one",
    castVote: (rejected: number) => ["Keep both", "Replace that one", "Replace both"][rejected],
    replaced: "A majority asked for a change. Vote again.",
    choose: "Who leaves?",
    send: (name: string) => `Send ${named(name)}`,
    keep: (name: string) => `Keep ${named(name)}`,
    leaving: "Leaving",
    moved: "just arrived",
    walk: (room: string) => `Walk to ${room}`,
    free: (room: string) => `Set ${room} free`,
    wouldFree: (name: string, room: string) => `${named(name)} would set ${room} free.`,
    freed: "Set free",
    closet: "Locked up",
  },

  form: {
    title: "Certificate of Personhood",
    subtitle: "Department of Doubt. Press firmly. Do not fold the Suspect.",
    investigator: "Investigator",
    penalty: "Penalty, practised",
    module: "Topic",
    firstTry: "Maze solved at the first try",
    yes: "Yes",
    no: "No",
    suspect: "Name given",
    background: "Background",
    alias: (name: string) => `Goes by “${named(name)}”`,
    notes: "Notes",
    notesOf: (name: string) => `${named(name)}’s notes`,
    apology: "Apology",
    apologise: "Write an apology to the Suspect’s family",
    botsApology: "Dear family, I regret the confusion. You may collect most of them on Thursday.",
    evaluations: { correct: "CORRECT", incorrect: "INCORRECT", dead: "DEAD" },
    rampage: "Stamp all over the form",
    save: "Save the form as a picture",
    fileName: "inhuman-conditions-form.png",
    credit: "Inhuman Conditions, by Cory O’Brien and Tommy Maranges. CC BY-NC-SA 4.0",
  },
  result: {
    won: "You win",
    lost: "You lose",
    winners: (names: string[]) =>
      names.length ? `${listOfNames(names)} ${names.length > 1 ? "win" : "wins"}.` : "Nobody wins.",
    alsoWon: (names: string[]) => `You share the win with ${listOfNames(names)}.`,
    transcript: "What was said, and what was tapped",
    timeline: "What was tapped",
  },

  glossary: [
    {
      term: "Mention",
      pattern: /\bmention/i,
      meaning:
        "To point at a thing with a noun or a pronoun. Asked about trains, “Not keen” mentions none, but “They’re late” does.",
    },
    {
      term: "Describe",
      pattern: /\bdescri/i,
      meaning:
        "To give any detail of a thing: its looks, its habits, anything. “My bicycle” only names it. “It squeaks” describes it.",
    },
    {
      term: "Scenario",
      pattern: /\bscenario/i,
      meaning: "One event or situation that is being talked about. A long answer can hold several.",
    },
    {
      term: "Answer",
      pattern: /\banswers?\b/i,
      meaning: "All that you say to one question. A new question begins a new answer, even about the same scenario.",
    },
    { term: "Subject", pattern: /\bsubject/i, meaning: "Whoever or whatever a scenario is mainly about." },
  ],
};
