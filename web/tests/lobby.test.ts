import { expect, test } from "vitest";
import { fit, whyNoBot } from "../src/shell/lobby/seatLines";
import type { RoomView } from "../src/shell/types.gen";
import { withoutNameMarks } from "../src/shell/wording";
import { t } from "../src/shell/words.en";

/** Each letter is a person, a bot or a watcher, in a game with five seats. */
function room(who: string, tables = 0): RoomView {
  const players = [...who].map((each) => ({ bot: each === "b" ? "sharp" : null, watching: each === "w" }));
  const seats = players.filter(({ watching }) => !watching).slice(0, 5);
  return { players, seats, most_seats: 5, tables: Array(tables).fill({}) } as unknown as RoomView;
}

test.each([
  ["ppbbbw", 0, "Works for everyone here"],
  ["pppbbb", 0, "Every person plays, and a bot sits out"],
  ["pppppbbbw", 0, "Every person plays, and 3 bots sit out"],
  ["ppppbbbb", 2, "Works for everyone here"],
  ["ppppppbb", 0, "All 6 can play at once, at tables"],
])("the lobby says how five seats suit %s at %i tables", (who, tables, line) => {
  expect(fit(room(who, tables), 5)).toBe(line);
});

test("a full game says why it offers no bot, unless the room is to be split", () => {
  expect(whyNoBot(room("ppbbb"))).toBe("This game has 5 seats, so no more bots fit. Friends can still join.");
  expect([room("ppbbw"), room("pppppp"), room("ppppbbbb", 2)].filter(whyNoBot)).toEqual([]);
});

test("nobody is told that Host is the host", () => {
  expect(["Host", "the host", "Ghost"].map((name) => withoutNameMarks(t.table.hostRuns(name)))).toEqual([
    "The host starts the game.",
    "The host starts the game.",
    "Ghost is the host, and starts the game.",
  ]);
});
