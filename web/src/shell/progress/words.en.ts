import { today } from "./days";

function written(day: string, form: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...form, timeZone: "UTC" });
}

export const w = {
  day: (day: string) => written(day, { weekday: "long", day: "numeric", month: "long" }),
  month: (day: string) => written(day, { month: "long", year: "numeric" }),
  weekday: (day: string) => written(day, { weekday: "short" }),
  /** By the day's mark. */
  marks: ["not played", "tried", "missed", "solved, but not for the streak", "solved on the day"],

  daily: {
    title: "Puzzle of the day",
    name: (day: string) =>
      day === today() ? "Today’s puzzle" : `Puzzle of ${written(day, { day: "numeric", month: "short" })}`,
    hintsShow: "Hints show in the result that you share.",
    about: "Everyone gets the same one. They get harder from Monday to Sunday.",
    play: "Play today’s puzzle",
    badDate: "There is no puzzle for that date. If you asked for today’s, this device’s clock may be wrong.",
    again: "Play today’s again",
    earlier: "Earlier days",
    earlierHint: "Touch a day to play its puzzle. Only one solved on its own day adds to your streak.",
    monthBefore: "The month before",
    monthAfter: "The month after",
    streak: (days: number) => (days === 1 ? "day in a row" : "days in a row"),
    solved: (day: string) => `Solved: ${day}`,
    notSolved: (day: string) => `Not solved: ${day}`,
    tomorrow: "A new puzzle comes at midnight.",
    stillOpen: "Try again today to keep your streak.",
    notForStreak: "Only a puzzle solved on its own day, before its answer is shown, adds to your streak.",
    share: "Copy to share",
    copied: "Copied. Paste it to a friend.",
    shared: (game: string, day: string, lines: string[], streak: number) =>
      [
        `Robot Night: ${game}`,
        written(day, { weekday: "short", day: "numeric", month: "short", year: "numeric" }),
        ...lines,
        ...(streak > 1 ? [`${streak} days in a row`] : []),
      ].join("\n"),
    tryAgain: "Try again",
    samePuzzle: "Same puzzle again",
    more: "More to play",
  },

  move: {
    title: "Move your progress",
    about: "Your levels, puzzles and rank are kept in this browser, with no account.",
    send: "To another device",
    how: "Scan this there, or open the link. It adds to what that device has, and erases nothing.",
    howByLink: "Open this link there. It adds to what that device has, and erases nothing.",
    qr: "A QR code of the link to your progress",
    nothingYet: "There is nothing to move yet. Finish a game first.",
    receive: "From another address",
    receiveHint:
      "A browser keeps each address’s progress apart. If Robot Night has moved, copy the link at the old address.",
    paste: "A link to your progress",
    add: "Add it",
    offer: "This link holds someone’s progress. Add it to this device? Nothing that is here is erased.",
    holds: (news: number) => `${news} new ${news === 1 ? "result" : "results"}`,
    nothingNew: "This device already has all the progress in that link.",
    added: "The progress is on this device now.",
    damaged: "That link is damaged or cut short, so nothing was changed. Copy it again, whole.",
  },
};
