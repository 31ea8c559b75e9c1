/** Undoing, correcting and answering, on real tiles. */
import { clockTime, listOfNames, named } from "../../../shell/wording";
import type { Ground, Options } from "../types";
import { terms } from "../words.en";

type Report = NonNullable<NonNullable<Ground["me"]>["pending"]>["report"];

export const w = {
  undo: "Undo",
  youSaid(report: Report, name: string, options: Options): string {
    if (report.type === "shook") return `Noted: ${named(name)} ${report.tapped ? "tapped" : "didn’t tap"} you.`;
    if (report.type === "asked") return "Noted: an Officer asked you.";
    if (report.type === "finish") return "Noted: you are over the line.";
    return name ? `Noted: you ${terms(options).hit} ${named(name)}.` : "Noted: you got nobody.";
  },

  say: "Say",
  walkOn: "and walk on.",
  walkOff: ({ school }: Options) => `and walk slowly ${school ? "" : "backwards "}off the garden.`,
  answered: "I’ve said it",

  myStart: "My start tile",
  late: "The game has begun. Join in from here:",

  stop: "Stop! Stand where you are.",
  tellTheHost: "Did you press something by mistake? Tell the host now.",
  askForMistakes: "Ask if anyone pressed something by mistake. If a mistake stopped the game, it will go on.",
  tapsReported: (names: string[]) =>
    names.length ? `You said that ${listOfNames(names)} tapped you.` : "You said that nobody tapped you.",
  standsIn: (milliseconds: number) => `The reports become final in ${clockTime(Math.max(0, milliseconds))}.`,
  goesOn: (seconds: number) => `Play goes on from where you stand in ${seconds}…`,

  correct: "Correct a report",
  confirm: "All correct",
  whose: "Whose report was wrong?",
  whatHappened: (name: string) => `What really happened to ${named(name)}?`,
  tappedBy: (name: string) => `Who tapped ${named(name)}?`,
  facts: (name: string, { school }: Options) => ({
    "not-tapped": `Nobody tapped ${named(name)}`,
    tapped: `Someone tapped ${named(name)}`,
    "not-asked": `No Officer asked ${named(name)}`,
    "did-not-throw": `Take back ${named(name)}’s last ${school ? "try" : "throw"}`,
    "did-not-finish": `${named(name)} was not first over the line`,
    finished: `${named(name)} was first over the line`,
  }),
  allAreTold: "Everyone is told whose report you corrected, but not what it says about taps.",
};
