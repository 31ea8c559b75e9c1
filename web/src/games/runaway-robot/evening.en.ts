import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: { simple: "Simple, with hints", standard: "Standard", expert: "Expert" },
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
    asked: { titles: ["Curious Mind", "Clue Collector"], fact: (n) => `Asked the robots ${counted(n, "question")}.` },
  },
};
