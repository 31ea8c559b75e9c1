import { count } from "../words.en";

export const w = {
  mode: "Game",
  modes: { race: "Race", "stealth-coop": "Stealth", "stealth-competitive": "Stealth teams" },
  about: {
    party: {
      race: "Race: cheat your way over the line, and catch your friends cheating.",
      "stealth-coop": "Stealth: half of you hide among Robots, and the rest hunt them with torches.",
      "stealth-competitive": "Stealth in two hidden teams. A tap scores, and being caught costs.",
    },
    classic: {
      race: "Race: be first across the garden, while passing for a Robot.",
      "stealth-coop": "Stealth: Officers hunt those who secretly tap Robots in a handshake.",
      "stealth-competitive": "Stealth in two teams, who compete for the most taps.",
    },
  },
  style: "Style",
  styles: {
    party: { label: "Party", hint: "Party: one rule, and everyone moves on one beat." },
    arena: {
      label: "Classic",
      hint: "Classic: the rulebook’s game on screen, with Robot cards and a large garden. New to it? Try its guided game first, under Rules on the first page.",
    },
    ground: {
      label: "On real tiles",
      hint: "On real tiles: 10 to 60 people walk on a real floor, marked with numbered squares. Phones deal the classic game’s roles and keep score. Bots can’t play.",
    },
  },
  switched: "Switched to the classic style, since only that uses your own cards and gardens.",
  needsClassic: "Your own cards and gardens are played in the classic style.",
  unused: "The party style lays its own tiles, so what you loaded is not used.",
  garden: "Garden",
  fresh: { label: "New each game", hint: "A garden of 16 by 30 tiles, freshly laid." },
  size: (title: string, columns: number, rows: number) => `${title}: ${columns} by ${rows} tiles.`,
  lanes: (lanes: number) => `It has ${lanes} lanes. A larger crowd races in heats, and the rest watch.`,
  more: "Cards and crowd",
  balance: "Balance",
  level: "Robot cards",
  levels: { easy: "Easy", tricky: "Tricky", mixed: "Both" },
  cards: "Cards in a game",
  robots: "Computer Robots",
  officers: "Officers",
  usual: "Usual",
  reach: "Reach of a handshake, in tiles",
  alive: "Officers win with this share of Robots left",
  percent: (share: number) => `${share}%`,
  switches: {
    school: { label: "School", hint: "Spies freeze Robots, and pointing replaces throwing." },
    know_team: { label: "Know your team", hint: "Assassins are shown who is on their side." },
    keep_following: { label: "Follow stays on", hint: "Without it, you press Follow for every move." },
    strict_cover: { label: "Strict cover", hint: "Only your own card hides you. Walking another by hand shows." },
    corrections: { label: "Undo and check", hint: "A report can be undone for 5 s, and the host checks each result." },
    by_the_book: { label: "By the book", hint: "Turns off our three house rules." },
  },
  house: "House rules",
  houseSummary: (tap: number | null, spree: number, minutes: number) =>
    [
      tap !== 0 && `After a tap, wait ${tap ? `${tap} s` : "a while"} and take one step that your card doesn’t say.`,
      spree && `Play goes on for ${spree} s after the Officers’ last try.`,
      minutes && `A game lasts at most ${count(minutes, "minute")}.`,
    ]
      .filter(Boolean)
      .join(" "),
  tap: "Wait after a tap",
  spree: "Play on after the last try",
  minutes: "Time limit",
  off: "Off",
  seconds: (seconds: number) => `${seconds} s`,
  inMinutes: (minutes: number) => `${minutes} min`,
  advice: {
    title: (people: number) => `Advice for ${people} people`,
    heats: (heats: number, lanes: number) =>
      `This garden has ${lanes} lanes, so you race ${heats === 1 ? "all at once" : `in ${heats} heats`}.`,
    fits: (most: number) => `In Stealth this garden suits up to ${most}.`,
    crowded: (most: number) => `In Stealth this garden suits up to ${most}. Split the group, or use a larger one.`,
    settings(reach: number, tap: number | null, minutes: number): string {
      if (tap === null) return `Use a reach of ${reach}.`;
      const settings = `a reach of ${reach}, and a wait of ${tap} s after a tap.`;
      return minutes
        ? `For ${count(minutes, "minute")}, use ${settings}`
        : `Use ${settings} Set a time limit too, or the Officers will seldom win.`;
    },
    use: "Use these settings",
    inUse: "These are set.",
    map: "Map to chalk",
  },
};
