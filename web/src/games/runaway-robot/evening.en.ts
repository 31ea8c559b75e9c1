import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: {
    simple: { name: "Simple, with hints", about: "Work out together which robot ran away. Your phone helps." },
    standard: { name: "Standard", about: "Find the Runaway with no hints. This is the full puzzle." },
    expert: { name: "Expert", about: "You get no hints, and everyone’s guess must be right." },
  },
  feats: {
    named: { titles: ["Detective", "Bloodhound", "Sleuth"], fact: (n) => `Named the Runaway${times(n)}.` },
    named_alone: {
      titles: ["Lone Genius", "Free Thinker"],
      fact: (n) => `Named the Runaway when nobody else at the table did${times(n)}.`,
    },
    one_off: {
      titles: ["Next-Door Neighbour", "Near-Miss Artist"],
      fact: (n) => `Guessed just one number away from the Runaway${times(n)}.`,
    },
    flipped: { titles: ["Tile Turner", "Unmasker"], fact: (n) => `Turned ${counted(n, "hidden robot")} face up.` },
    wildest: {
      titles: ["Wild Guesser", "Scenic Route", "Big Dreamer"],
      fact: (n) => `Made a game’s wildest guess, a full ${n} away from the Runaway.`,
    },
    nearest: { titles: ["Getting Warmer", "So Close"], fact: (n) => `Had a game’s nearest miss${times(n)}.` },
    own_robot: {
      titles: ["Strict Parent", "Whistleblower"],
      fact: (n) => `Accused one of their own robots of running away${times(n)}.`,
    },
    plain_sight: {
      titles: ["Conspiracy Theorist", "Needs New Glasses", "Trusts No One"],
      fact: (n) => `Accused a robot that was standing in plain sight${times(n)}.`,
    },
    blamed_helper: {
      titles: ["Tough Boss", "Plot Spotter", "Butler Blamer"],
      fact: (n) => `Accused a Helper, who was only trying to help${times(n)}.`,
    },
    wrong_together: {
      titles: ["Great Mind", "Kindred Spirit"],
      fact: (n) => `Made the very same wrong guess as someone else${times(n)}.`,
    },
    blurted: {
      titles: ["Bold Announcer", "Leap of Faith"],
      fact: () => "Named a robot with total confidence. It was someone else.",
    },
    popular: {
      titles: ["Talk of the Town", "Press Office"],
      fact: (n) => `Their robots got the most questions in one game: ${n}.`,
    },
    inward: {
      titles: ["Soul Searcher", "Family First"],
      fact: () => "Spent a whole game questioning only their own robots.",
    },
    nosy: {
      titles: ["Nosy Neighbour", "Roving Reporter", "Curtain Twitcher"],
      fact: () => "Spent a whole game questioning other people’s robots.",
    },
    one_track: {
      titles: ["Dog with a Bone", "Bad Cop"],
      fact: () => "Put every question in a game to the same poor robot.",
    },
    opened: {
      titles: ["Icebreaker", "Early Bird"],
      fact: (n) => `Got a game going with its first question${times(n)}.`,
    },
  },
};
