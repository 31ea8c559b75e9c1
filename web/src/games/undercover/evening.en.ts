import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

/** A class sees these too, so they name no role and no weapon. */
export const evening: EveningWords = {
  offers: { race: "Race", stealth: "Stealth", teams: "Stealth in teams" },
  feats: {
    won_race: { titles: ["Speedster", "Front Runner"], fact: (n) => `Crossed the finish line first${times(n)}.` },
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
  },
};
