import type { Finding } from "./types.gen";

const grounds: Record<Finding["ground"], string> = {
  nonsense: "This made no sense.",
  repetition: "I had heard this already.",
  stonewalling: "This was no answer.",
  one_word: "One word is not a statement.",
  off_topic: "This ignored a very easy question.",
  silence: "My questions went unanswered.",
  malfunction: "The Suspect malfunctioned. I did notice.",
  slip: "Just before a Penalty, this broke a Robot’s rule:",
  penalty: "This sounded like the Penalty.",
  avoided: "This seemed to steer round a Robot’s rule:",
  drive: "This looked like a Violent Robot’s task:",
  unpaid: "I heard no Penalty, and a Robot with this rule would owe one:",
  willing: "A straight answer, freely given.",
  hunch: "This weighed with me.",
};

/** The Investigator's reasons for the stamp, in its own voice. */
export const reasoned = {
  title: (investigator: string, stamp: string) => `Why ${investigator} stamped ${stamp}`,
  grounds,
};

/** What should have saved a Human from the ROBOT stamp. */
export const hindsight = {
  title: "How to tell they were Human",
  unpaid: "No Penalty followed, and a Robot with this rule would owe one:",
  open: (rules: number) =>
    `${rules > 1 ? "These rules were" : "This rule was"} still in doubt. Ask for what a rule forbids, then listen for the Penalty:`,
};
