import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: {
    interview: {
      name: "Interviews in pairs",
      about: "Question your partner: Human or Robot? An odd one out watches and guesses.",
      again: "swap roles",
    },
    "calibration-night": {
      name: "Calibration Night",
      about: "Chat while obeying secret rules, and spot who has more than you.",
    },
    "great-debate": {
      name: "The Great Debate",
      about: "Candidates debate for your votes, and one of them is a Robot.",
    },
    "two-roombas": {
      name: "Two Roombas and a Broom, in two rooms",
      about: "A big game of hidden Robots, for a party with two real rooms.",
    },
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
    chattiest: {
      titles: ["Chatterbox", "Keyboard Wearer-Outer"],
      fact: (n) => `Typed the most in one game: ${counted(n, "word")}.`,
    },
    fewest_words: {
      titles: ["Silent Type", "Word Saver"],
      fact: (n) => `Typed the least in one game: ${counted(n, "word")}.`,
    },
    exclaimed: {
      titles: ["Most Excited!", "Live Wire"],
      fact: (n) => `Used ${counted(n, "exclamation mark")} in one game!`,
    },
    glitched: {
      titles: ["Beautiful Glitch", "Due for a Service"],
      fact: (n) => `Malfunctioned in front of everyone${times(n)}.`,
    },
    most_votes: {
      titles: ["Suspiciously Shiny", "Prime Suspect"],
      fact: (n) => `Seemed the most robotic in one game, with ${counted(n, "vote")}.`,
    },
    no_votes: {
      titles: ["Above Suspicion", "Innocent Face", "Wallflower"],
      fact: () => "Got through Calibration Night without one vote against them.",
    },
    most_rules: {
      titles: ["Plate Spinner", "Rule Collector"],
      fact: (n) => `Juggled the most secret rules in one game: ${n}.`,
    },
  },
};
