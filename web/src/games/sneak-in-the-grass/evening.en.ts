import type { EveningWords } from "../../shell/evening/gameWords";
import { times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: { "few-mowers": "2 mowers", "many-mowers": "6 mowers" },
  feats: {
    carried: { titles: ["Special Courier", "Safe Pair of Hands"], fact: (n) => `Carried the warhead home${times(n)}.` },
    never_seen: { titles: ["Ghost", "Shadow"], fact: () => "Went a whole game without a mower seeing them." },
    shut_down: { titles: ["Mower Tamer", "Mechanic"], fact: () => "Took on a mower, and shut it down." },
    close_call: { titles: ["Cool Customer", "Lucky Charm"], fact: () => "Stayed unseen right under a mower’s nose." },
    got_away: { titles: ["Escape Artist", "Slippery Fish"], fact: () => "Was seen by a mower, and got away." },
    survived: { titles: ["Survivor", "Garden Gnome"], fact: (n) => `Got through the mowers in one piece${times(n)}.` },
    fell: { titles: ["Brave Heart", "Daredevil"], fact: () => "Got closer to a mower than anyone should." },
  },
};
