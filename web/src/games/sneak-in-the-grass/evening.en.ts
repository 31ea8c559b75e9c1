import type { EveningWords } from "../../shell/evening/gameWords";
import { counted, times } from "../../shell/evening/words.en";

export const evening: EveningWords = {
  offers: {
    "few-mowers": { name: "2 mowers", about: "Sneak past two mowers together, and bring the warhead home." },
    "many-mowers": { name: "6 mowers", about: "The same raid, on a lawn with six mowers and few safe places." },
  },
  feats: {
    carried: { titles: ["Special Courier", "Safe Pair of Hands"], fact: (n) => `Carried the warhead home${times(n)}.` },
    never_seen: { titles: ["Ghost", "Shadow"], fact: () => "Went a whole game without a mower seeing them." },
    shut_down: { titles: ["Mower Tamer", "Mechanic"], fact: () => "Took on a mower, and shut it down." },
    close_call: { titles: ["Cool Customer", "Lucky Charm"], fact: () => "Stayed unseen right under a mower’s nose." },
    got_away: { titles: ["Escape Artist", "Slippery Fish"], fact: () => "Was seen by a mower, and got away." },
    survived: { titles: ["Survivor", "Garden Gnome"], fact: (n) => `Got through the mowers in one piece${times(n)}.` },
    fell: { titles: ["Brave Heart", "Daredevil"], fact: () => "Got closer to a mower than anyone should." },
    first_mown: {
      titles: ["Freshly Trimmed", "First Cut"],
      fact: () => "Was the first of a team to be mown. Somebody had to be.",
    },
    last_mown: {
      titles: ["Last Blade Standing", "Tough Weed"],
      fact: () => "Outlasted the whole team before the mowers came.",
    },
    farthest: {
      titles: ["Explorer", "Long Way from Home"],
      fact: (n) => `Ended a game farthest from home, ${counted(n, "tile")} out.`,
    },
    homebody: { titles: ["Homebody", "Base Camp Manager"], fact: () => "Ended the game exactly where they began it." },
    grabbed: {
      titles: ["Sticky Fingers", "Treasure Hunter"],
      fact: (n) => `Got their hands on the warhead${times(n)}.`,
    },
    took_back: { titles: ["Time Traveller", "Second Thinker"], fact: () => "Took a move back. Nobody saw a thing." },
    dented: { titles: ["Panel Beater", "Mower Botherer"], fact: () => "Attacked a mower, which took it rather well." },
    hid: {
      titles: ["Part-Time Shrub", "Hide-and-Seek Champion"],
      fact: () => "Hid more than any teammate in a game’s last stretch.",
    },
    spun: {
      titles: ["Garden Sprinkler", "Weathervane"],
      fact: () => "Turned on the spot more than any teammate in a game’s last stretch.",
    },
    waited: {
      titles: ["Lawn Ornament", "Picnicker"],
      fact: () => "Stood and waited more than any teammate in a game’s last stretch.",
    },
    climbed: {
      titles: ["Mountain Goat", "Climbing Rose"],
      fact: () => "Climbed more than any teammate in a game’s last stretch.",
    },
    walked: {
      titles: ["Step Counter", "Rambler"],
      fact: () => "Took more steps than any teammate in a game’s last stretch.",
    },
    most_seen: {
      titles: ["Mower Magnet", "Local Celebrity"],
      fact: () => "Was spotted more than any teammate in a game’s last stretch.",
    },
  },
};
