/** The words for running a class. */
import { clockTime, named } from "../wording";

export const words = {
  run: {
    button: "Run it without playing",
    hint: "For a teacher. You are the host, and take no seat.",
    tvHint: "For a teacher. Your controls open in a new tab, and this one stays the TV.",
    name: "Host",
    keepOpen: "The TV opens in a new tab. Keep this one open too, or after a while someone else becomes the host.",
  },

  setup: {
    title: "For a class",
    on: "set up for children",
    children: "Set this room up for children",
    childrenHint: "No chat, friendly names, school wording, and games that suit children.",
    parts: {
      chat_off: ["Chat is off", ""],
      picked_names: [
        "Names are picked from a list",
        "Those already here get one, and what they typed becomes their real name.",
      ],
      school_wording: ["School wording", "In Undercover, nobody is killed. Screens say “today”, and not “tonight”."],
      childrens_games_only: ["Only games for children", "Untick this to add Inhuman Conditions."],
    },
    hideCode: "Hide the code on the TV",
  },

  pick: {
    yours: "Pick your name",
    theirs: "Pick their name",
    other: "Pick a new name",
    others: "Show other names",
  },

  paused: "Paused",
  lookUp: "Look at your teacher.",

  onThisDevice: "On this device",
  everyoneElse: "Everyone else",

  names: {
    title: "Names",
    hint: "Real names show only on this screen and in the results. Enter goes to the next row.",
    shown: "Name that everyone sees",
    rename: (name: string) => `Rename ${named(name)}`,
    real: "Real name",
    shownOf: (name: string) => `Name in the game of ${named(name)}`,
    realOf: (name: string) => `Real name of ${named(name)}`,
    note: "Save",
    show: "Show real names on this screen",
    showHint: "Untick this while the class can see it.",
    nobody: "Nobody else has joined yet.",
  },

  results: { download: "Download the results", file: (code: string) => `robotnight-${code}-results.csv` },

  desk: {
    open: "Host’s desk",
    oneTable: "The game",
    summary: (playing: number, count: number) => `${playing} of ${count} ${count === 1 ? "table" : "tables"} playing`,
    pauseAll: "Pause all",
    resumeAll: "Resume all",
    longest: "Longest wait",
    waited: (seconds: number) => clockTime(seconds * 1000),
    theirTurn: "Their turn",
    droppedOff: (count: number) => `${count} dropped off`,
    allHere: "Everyone is connected.",
    away: "dropped off",
    manage: (table: string) => `Options for ${named(table)}`,
    toBot: "Hand to a bot",
    skipHint: "If you skip a turn, a bot plays that one turn.",
    moveDevice: (lost: string, spare: string) =>
      `Move ${named(lost)}’s device to the one that joined as ${named(spare)}`,
    spareHint: "Has a device died? Join on a spare one under any name, and you can move its players to that here.",
    botPlays: "a bot plays",
    pause: "Pause this table",
    resume: "Resume this table",
    watch: "Watch it here",
    toTv: "Put it on the TV",
    onTv: "on the TV",
    tvShowsAll: "Show all tables on the TV",
    noSeat: "Without a seat",
    regroup: "Regroup",
    regroupSure: "Stop any game in progress, and start again at new tables?",
    stop: "Stop all",
    stopSure: "Stop every game, and go back to the lobby?",
  },
};
