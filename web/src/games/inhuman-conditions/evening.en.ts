import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: {
    interview: "Interviews in pairs",
    "calibration-night": "Calibration Night",
    "great-debate": "The Great Debate",
    "two-roombas": "Two Roombas and a Broom, in two rooms",
  },
  feats: {
    caught: { titles: ["Lie Detector", "Robot Catcher"], fact: (n) => `Saw through a Robot${times(n)}.` },
    trusted: { titles: ["Judge of Character", "Fair Judge"], fact: (n) => `Rightly trusted a Human${times(n)}.` },
    too_kind: { titles: ["Big Heart", "Optimist"], fact: (n) => `Saw the human in a Robot${times(n)}.` },
    wary: {
      titles: ["Safety Inspector", "Sceptic"],
      fact: (n) => `Stamped a Human as a Robot, to be safe${times(n)}.`,
    },
    fooled: { titles: ["Smooth Talker", "Poker Face"], fact: (n) => `Fooled an Investigator${times(n)}.` },
    went_rogue: {
      titles: ["Plot Twister", "Loose Wire"],
      fact: (n) => `Struck before the stamp came down${times(n)}.`,
    },
    certified: { titles: ["Certified Human", "Genuine Article"], fact: (n) => `Was Human, and proved it${times(n)}.` },
    mistaken: {
      titles: ["Honorary Robot", "Enigma"],
      fact: (n) => `Was Human, and got stamped as a Robot anyway${times(n)}.`,
    },
    won_night: { titles: ["Star Android", "Mind Reader"], fact: (n) => `Won Calibration Night${times(n)}.` },
    got_away: { titles: ["Double Agent", "Fugitive"], fact: (n) => `Was a Robot, and got away with it${times(n)}.` },
    elected: { titles: ["People’s Choice", "Born Leader"], fact: (n) => `Won the election${times(n)}.` },
    cheered: { titles: ["Crowd Pleaser", "Orator"], fact: (n) => `Got ${counted(n, "cheer")} in the debate.` },
  },
};
