/** A headline and a reason for each way that a game can end. */
import { listOfNames, named } from "../../shell/wording";

interface Names {
  investigator: string;
  suspect: string;
  /** Whether the reader is the Investigator. */
  investigating?: boolean;
  robots: string[];
  elected: string;
  room: string;
}

export const results: Record<string, ((cast: Names) => [title: string, why: string]) | undefined> = {
  certified: ({ suspect }) => ["Certified Human", `${named(suspect)} was Human all along, and may go home.`],
  caught: ({ suspect }) => ["Robot caught", `${named(suspect)} was a Robot, and the stamp was right.`],
  fooled: ({ suspect }) => [
    "A Robot walks free",
    `${named(suspect)} was a Robot, and now has it in writing that it isn’t.`,
  ],
  wrongful_stamp: ({ investigator, suspect, investigating }) => [
    "That was a person",
    `${named(suspect)} was Human. ${investigating ? "You get" : `${named(investigator)} gets`} the Mark of Shame, which means no choice of character on ${investigating ? "your" : "their"} next turn as Suspect.`,
  ],
  killed: ({ investigator, suspect, investigating }) => [
    "The Investigator is dead",
    `${named(suspect)} was a Violent Robot. It finished two secret tasks, counted to ten, and did away with ${investigating ? "you" : named(investigator)}.`,
  ],
  recycled: ({ suspect }) => [
    "Sent for recycling",
    `${named(suspect)} got two strikes for wrong or late maze letters. That loses, Human or not.`,
  ],
  stopped: () => ["The game was stopped", "It counts as nothing, and nobody needs to say why."],

  most_points: () => ["Calibration complete", "The most stars win."],
  tie_broken: () => [
    "Calibration complete",
    "The stars were tied, and the table voted for the best joke or compliment.",
  ],
  shared: () => ["Calibration complete", "The stars were tied, and so was the vote. The win is shared."],

  robot_tapped: ({ robots, elected }) => [
    "The Robot is found",
    `It was ${listOfNames(robots)}. ${named(elected)} takes office.`,
  ],
  robot_elected: ({ robots }) => ["A Robot takes office", `It was ${listOfNames(robots)}, and the voters loved it.`],
  robot_escaped: ({ robots, elected }) => [
    "The Robot slips away",
    `It was ${listOfNames(robots)}, who lost the vote to ${named(elected)}, but was never accused.`,
  ],

  robots_locked_up: ({ room }) => ["Every Robot is locked up", `${room} was set free, with only Humans in it.`],
  robot_freed: ({ room }) => ["A Robot is loose", `${room} was set free, with a Robot in it.`],
  no_agreement: ({ room }) => ["The Investigators couldn’t agree", `A coin set ${room} free.`],
};
