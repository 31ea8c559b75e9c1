import { listOfNames, named } from "../../../shell/wording";
import { roundIn } from "../calls";

const MOST_NAMED = 4;

export const w = {
  calls: "Here is what the watchers guessed.",
  call: (call: string) =>
    ({ home: "They’ll get home", lost: "The mowers win" })[call] ?? `Ends in round ${roundIn(call)}`,
  runUp: (name: string) => `Let’s see ${named(name)}’s last moves again.`,
  pause: (names: string[], carrier: string | null) =>
    carrier === null ? `Can ${listOfNames(names)} beat the mowers?` : `Will ${named(carrier)} get the warhead home?`,
  finish: (attacker: string | null) => (attacker === null ? "And then…" : `${named(attacker)} attacks…`),
  result(reason: string, names: string[], hero: string): string {
    const team = names.length > 1 ? " Everybody wins!" : "";
    const lines: Record<string, string> = {
      warhead: `${named(hero)} brings the warhead home!${team}`,
      all_disabled: `${named(hero)} wrecks the last mower!${team}`,
      all_dead: `The mowers got ${listOfNames(names)}.`,
    };
    return lines[reason] ?? `${listOfNames(names)} ran out of rounds. The mowers win.`;
  },
  calledIt: (names: string[]) =>
    `${names.length > MOST_NAMED ? `${names.length} watchers` : listOfNames(names)} guessed right: 1 point${names.length > 1 ? " each" : ""}!`,
  nobodyCalledIt: "No watcher guessed right.",
};
