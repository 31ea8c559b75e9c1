/** The words of the Investigator's career. */
const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const TOP = {
  title: "Permanent Secretary for Doubt",
  perk: "You now have a window. It looks out on the filing.",
  suspects: "The Robots hardly ever slip, and the Humans are a disgrace.",
};

const RANKS = [
  {
    title: "Probationer",
    perk: "You may use the stamp, under supervision.",
    suspects: "These Robots slip often, and pay in their next answer. No Human does the Penalty on a whim.",
  },
  {
    title: "Junior Doubter",
    perk: "You have been issued with a chair.",
    suspects: "Robots may now wait before they pay, and a Human may do the Penalty by chance.",
  },
  {
    title: "Inspector of Persons",
    perk: "You may take a second biscuit, on application.",
    suspects: "Robots now talk their way round their rule. Listen for what isn’t said.",
  },
  {
    title: "Senior Sceptic",
    perk: "Your name is on the door, nearly correctly.",
    suspects: "Humans now dodge and ramble too. One sign proves nothing.",
  },
  {
    title: "Registrar of Souls",
    perk: "You hold the key to the good ink.",
    suspects: "Robots seldom slip, and the questions go deeper: how people think and feel.",
  },
  TOP,
];

const GRADE_PERKS = [
  "Your window has been cleaned, on the inside.",
  "A corridor has been named after you. It is closed.",
  "Your pension has been acknowledged in principle.",
  "The Minister has heard of you, and denies it.",
  "Your own file has been sent for. This is routine.",
];

const PERMA = "The Perma-Penalty: three answers in a row with nothing of their Background also count as the Penalty.";
const MAZE = "Continuous Catalyzation: check their maze letter each minute, while you talk.";

const cases: Record<string, [title: string, news: string] | undefined> = {
  "case-canteen": ["The Canteen Matter", "Questions about cooking, and a Penalty that is hard to miss."],
  "case-umbrella": ["The Unclaimed Umbrella", "Questions about lost things. Nobody says “alas” by accident."],
  "case-party": ["The Office Party", "Questions about celebrations. Listen for French."],
  "case-ticket": ["The Return Ticket", "Questions about travel, and a Suspect who may confide in you."],
  "case-receipt": ["The Missing Receipt", "Questions about shopping. Good manners are now evidence."],
  "case-trophy": ["The Borrowed Trophy", "Questions about games. Distrust a compliment."],
  "case-alibi": ["The Spare Alibi", "Questions about excuses, and a Penalty that honest people do, honestly."],
  "case-leaving": ["The Leaving Do", "Questions about celebrations, where a thank-you is easy to hide."],
  "case-luggage": ["The Left Luggage", "Questions about lost things. The Penalty is one small cry."],
  "case-helping": ["The Second Helping", "Back to the canteen, where nobody remembers anything well."],
  "case-night": ["The Night Bus", `Questions about travel. ${PERMA}`],
  "case-rounds": ["The Long Way Round", MAZE],
  "case-conscience": ["The Clear Conscience", "A deeper topic: right, wrong and belief."],
  "case-kin": [
    "The Next of Kin",
    "A deeper topic: love and loneliness. The Penalty is wordplay, and the Perma-Penalty counts too.",
  ],
  "case-mirror": [
    "The Level Head",
    "A deeper topic, a maze letter each minute, and a Penalty that hides in one ordinary word.",
  ],
  "case-alphabet": [
    "A Bad Case",
    "Any everyday topic. The Penalty is in the first letters, and the Perma-Penalty counts too.",
  ],
  "case-proverb": [
    "The Stitch in Time",
    "Any everyday topic, a maze letter each minute, and a Penalty that sounds like wisdom.",
  ],
  "case-appointment": [
    "The Prior Engagement",
    "Any everyday topic. The Penalty is only a hint, and the Perma-Penalty counts too.",
  ],
  "case-everything": ["The Full Procedure", "Any everyday topic, the maze and the Perma-Penalty, all at once."],
};

export const cw = {
  sure: (merits: number) =>
    `This ends the interview. If they are Human, ${merits ? `you lose ${counted(merits, "merit")}` : "the mistake goes on your record"}.`,
  cases,
  rank(rank: number) {
    const above = rank - RANKS.length;
    return (
      RANKS[rank] ?? {
        ...TOP,
        title: `${TOP.title}, Grade ${above + 2}`,
        perk: GRADE_PERKS[above % GRADE_PERKS.length],
      }
    );
  },
  take: (closed: number) => (closed ? "Next case" : "Take your first case"),
  status: (rank: string, right: number, shames: number) =>
    right || shames ? `${rank}: ${counted(right, "right stamp")}, ${counted(shames, "shame")}` : `Your rank: ${rank}`,
  clerk: { title: "Your case", guide: "Read the case, and note the Penalty.", busy: "A clerk is doing the paperwork…" },
  thisCase: "This case",
  nextCase: "Your next case",

  record: "Service Record",
  department: "Department of Doubt. Not to be shown to the employee.",
  yourRank: "Your rank as an Investigator",
  tallies: { right: "Right stamps", shame: "Shames", fooled: "Robots let go", killed: "Times killed" },
  talliesExplained:
    "A shame is a Human whom you stamped ROBOT. A Violent Robot kills you if it finishes its secret tasks before you stamp it.",
  stamps: { right: "RIGHT", shame: "SHAME", fooled: "FOOLED", killed: "DEAD" },
  latest: "Latest cases",
  ladder: "The ranks",
  you: "You",
  endless: "After that the grades go on for ever, like the Department.",

  toBecome: (rank: string) => `To become ${rank}`,
  merits: (have: number, needed: number) => `${have} of ${needed} merits`,
  human: "Certify a Human",
  robot: "Catch a Robot",
  percent: (least: number, now: number | null) =>
    `Keep ${least}% of your cases right${now === null ? "" : ` (now ${now}%)`}`,
  done: "Done:",
  toDo: "To do:",
  howMerits: (answers: number) =>
    `A right stamp earns a merit, once you have heard ${answers} answers. A mistake costs two.`,

  promoted: "PROMOTED",
  change: (change: number) => `${change > 0 ? "+" : "−"}${counted(Math.abs(change), "merit")}`,
  hasty: (answers: number) =>
    `Right, but no merit: hear ${answers} answers first. The Department does not reward luck.`,
  remarks: {
    right: "The Department is not displeased.",
    shame: "That was a person. It has gone on your record.",
    fooled: "The Robot has since been given a parking space.",
    killed: "Your death has been noted. You are expected at nine.",
  },
};
