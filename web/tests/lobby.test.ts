import { expect, test, vi } from "vitest";
import { dockLine, lessonIsDue } from "../src/shell/lobby/dock";
import { fit, headCount, whyNoBot } from "../src/shell/lobby/seatLines";
import { tagOf } from "../src/shell/tv/rooftop/Dancer";
import type { PlayerView, RoomView, StateFrame } from "../src/shell/types.gen";
import { withoutNameMarks } from "../src/shell/wording";
import { t } from "../src/shell/words.en";

vi.mock("../src/shell/games", () => ({ cardOf: () => undefined }));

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

/** The first of `who` is the host, and this is their frame. */
function hosted(who: string, more: Partial<RoomView> = {}): StateFrame {
  const made = room(who);
  const players = made.players.map((player, id) => ({ ...player, id: `${id}` }));
  const seats = made.seats.map(() => ({ owners: ["someone"] }));
  return {
    you: "0",
    room: { ...made, players, seats, host: "0", phase: "lobby", match_number: 0, ...more },
  } as StateFrame;
}

const TOO_FEW: Partial<RoomView> = { blocker: { code: "too_few", seats: 2 }, bots_fill: true };

test("a teacher is told of tables, and not to find a friend or a bot", () => {
  expect([hosted("w", TOO_FEW), hosted("wppp"), hosted("p", TOO_FEW), hosted("pp")].map(dockLine)).toEqual([
    "Waiting for players. A group of more than 5 is split into tables.",
    "Others can still join. A group of more than 5 is split into tables.",
    "It takes 2 to play. Invite a friend, or add a bot.",
    undefined,
  ]);
});

test("a teacher is not counted among the players, and is shown no number of seats", () => {
  const frames = [hosted("w"), hosted("wpppppp"), hosted("pp")];
  expect(frames.map((frame) => headCount(frame, frame.room.players))).toEqual(["0", "6", "2 of 5 seats"]);
});

test("the lesson is beside Start only for a teacher whose first game could begin", () => {
  const frames = [hosted("wpp"), hosted("w", TOO_FEW), hosted("wpp", { match_number: 1 }), hosted("ppp")];
  expect(frames.map(lessonIsDue)).toEqual([true, false, false, false]);
});

test("the TV gives no second label to a host who is called Host", () => {
  const tag = (name: string) =>
    tagOf({ player: { name, connected: true } as PlayerView, act: undefined, isHost: true });
  expect(["Host", "Ada"].map(tag)).toEqual([undefined, "host"]);
});

test("nobody is told that Host is the host", () => {
  expect(["Host", "the host", "Ghost"].map((name) => withoutNameMarks(t.table.hostRuns(name)))).toEqual([
    "The host starts the game.",
    "The host starts the game.",
    "Ghost is the host, and starts the game.",
  ]);
});
