/** The TV's own words. */
import { atSchool, listOfNames } from "../wording";

export const words = {
  beTheTv: "Show a room on this TV",
  askForCode: "Which room shall this TV show?",
  whereTheCodeIs: "The code is at the top of the host’s screen. Pick its letters with the arrows and OK.",
  erase: "Delete",
  findTable: "Find your table",
  finished: (done: number, count: number) => `${done} of ${count} tables finished`,
  noHurry: "Take your time. Finishing first scores nothing.",
  allFinished: "Every table has finished",
  contest: "Same deal at every table. No peeking!",
  followHint: "Pick a table with the remote or a mouse, to watch it.",
  watch: (table: string) => `Watch ${table}`,
  allTables: "All tables",
  earlier: "Previous table",
  later: "Next table",
  here: (count: number) => `${count} here`,
  leftOver: (names: string[]) =>
    `Watching this round: ${names.length > 2 ? `${names.length} people` : listOfNames(names)}`,
  sharing: "Sharing a tablet? One of you joins, and then taps “Share this device”.",
  page: (page: number, count: number) => `Page ${page + 1} of ${count}`,
  get points() {
    return atSchool("Today", "Tonight");
  },
  askHost: "To join, ask the host.",
};
