import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

/** A class sees these too, so they name no role and no weapon. */
export const evening: EveningWords = {
  offers: {
    race: {
      name: "Race",
      about: "Walk like a robot, cheat when nobody is looking, and be first over the line.",
      again: "rematch",
    },
    stealth: {
      name: "Stealth",
      about: "Some of you hide among the robots, and the rest try to spot them.",
      again: "new roles",
    },
    teams: { name: "Stealth in teams", about: "Two rival teams hide among the robots, and the rest try to spot them." },
  },
  feats: {
    won_race: { titles: ["Speedster", "Front Runner"], fact: (n) => `Won the race${times(n)}.` },
    tapped: { titles: ["Light Touch", "Tap Dancer"], fact: (n) => `Secretly tapped ${counted(n, "robot")}.` },
    never_caught: {
      titles: ["Master of Disguise", "Chameleon"],
      fact: (n) => `Hid among the robots, and was never caught${times(n)}.`,
    },
    guarded: { titles: ["Guardian", "Watchdog"], fact: (n) => `Protected the robots, and won${times(n)}.` },
    spotted: { titles: ["Eagle Eye", "Fake Finder"], fact: (n) => `Picked ${counted(n, "faker")} out of the crowd.` },
    strayed: {
      titles: ["Free Spirit", "Improviser"],
      fact: (n) => `Made ${counted(n, "move")} that no real robot would have made.`,
    },
    strayed_most: {
      titles: ["Worst Robot Ever", "Interpretive Dancer"],
      fact: (n) => `Made the most unrobotic moves in one game: ${n}.`,
    },
    strayed_first: {
      titles: ["Trendsetter", "Itchy Feet"],
      fact: (n) => `Was the first in a game to forget to act like a robot${times(n)}.`,
    },
    flawless: {
      titles: ["Possibly a Real Robot", "Clockwork Wonder"],
      fact: () => "Went a whole game without one human move.",
    },
    wrong_target: {
      titles: ["Robots’ Nightmare", "Oops Department", "Jumpy Lookout"],
      fact: (n) => `Picked on a perfectly innocent robot${times(n)}.`,
    },
    right_target: { titles: ["Party Pooper", "Sharp Spotter"], fact: (n) => `Caught a faker in the act${times(n)}.` },
    sent_back: {
      titles: ["Frequent Starter", "Boomerang"],
      fact: () => "Was sent back to the start, and took it well.",
    },
    first_unmasked: {
      titles: ["Too Human to Hide", "Open Book"],
      fact: (n) => `Was the first in a game to be unmasked${times(n)}.`,
    },
    unmasked: {
      titles: ["Unmistakable", "Familiar Face"],
      fact: () => "Had too much personality to pass for a robot.",
    },
    held_fire: {
      titles: ["Gentle Soul", "Rainy-Day Saver", "Peacekeeper"],
      fact: () => "Still had a throw left when the game ended.",
    },
    wrong_bet: {
      titles: ["Hunch Follower", "Long-Odds Lover"],
      fact: (n) => `Bet that a real robot was faking it${times(n)}.`,
    },
  },
};
