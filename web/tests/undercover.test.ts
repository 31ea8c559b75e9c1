import { expect, test } from "vitest";
import { beats } from "../src/games/undercover/ending/beats";
import { heardIn } from "../src/games/undercover/parts/heard";
import { slides } from "../src/games/undercover/slides";
import { sounds } from "../src/games/undercover/sounds";
import type { Ended, Role, View } from "../src/games/undercover/types";
import { paced } from "../src/shell/show/beats";
import { withoutNameMarks } from "../src/shell/wording";

interface Game {
  place: "arena" | "ground";
  mode: string;
  side: string | null;
  people?: number;
  finishers?: number[][];
}

/** The people have the first pieces, with one Officer in Stealth, and ten Robots have the rest. */
function ended({ place, mode, side, people = 3, finishers = [] }: Game): Ended {
  const race = mode === "race";
  const roleOf = (piece: number): Role =>
    piece >= people ? "robot" : race ? "human" : piece === 0 ? "officer" : "assassin";
  const secrets = Array.from({ length: people + 10 }, (_, piece) => ({
    role: roleOf(piece),
    seat: place === "ground" || piece < people ? piece : null,
    team: mode === "stealth-competitive" && roleOf(piece) === "assassin" ? ["foxglove", "hemlock"][piece % 2] : null,
    alive: side === "officers" || race || piece < people + 2,
    bets: [],
  }));
  const winning = secrets.filter(({ role, team }, piece) =>
    race ? finishers.flat().includes(piece) : side === `${role}s` || side === team,
  );
  const cast = {
    humans: race ? people : 0,
    assassins: race ? 0 : people - 1,
    robots: 10,
    heats: finishers.length || 1,
  };
  const kills = mode === "stealth-competitive" ? { foxglove: 3, hemlock: 5 } : {};
  return {
    view: {
      place,
      board: { options: { mode, place }, cast, track: race ? {} : null, alive_needed: 5 },
      pieces: secrets.map(({ role }, id) => ({ id, seat: role === "officer" ? id : null })),
      reveal: { secrets, finishers, kills, alive: side === "officers" ? 10 : 2 },
    },
    seats: secrets.filter(({ seat }) => seat !== null).map((_, seat) => ({ name: `P${seat}` })),
    outcome: { side, winners: winning.flatMap(({ seat }) => seat ?? []), reason: race && side ? "finish" : "time" },
    predictions: [{ name: "Wyn", choice: "1" }],
  } as unknown as Ended;
}

const lines = (game: Game) => beats(ended(game)).map(({ says }) => withoutNameMarks(says));

const ENDINGS: [Omit<Game, "place">, RegExp][] = [
  [{ mode: "race", side: "human", finishers: [[1]] }, /^P1 crossed the line first/],
  [{ mode: "race", side: "human", finishers: [[0, 1]] }, /^P0 and P1 crossed the line first/],
  [{ mode: "race", side: "robot", finishers: [[5]] }, /, a Robot, crossed the line first/],
  [{ mode: "race", side: "human", finishers: [[1], [], [2]] }, /^P1 and P2 won their heats/],
  [{ mode: "race", side: null, finishers: [[]] }, /^Time ran out/],
  [{ mode: "stealth-coop", side: "officers" }, /^P0 kept 10 Robots alive/],
  [{ mode: "stealth-coop", side: "assassins" }, /^P1 and P2 killed too many/],
  [{ mode: "stealth-competitive", side: "assassins" }, /^P1 and P2 killed too many/],
  [{ mode: "stealth-competitive", side: "hemlock" }, /^P1 had 5 kills, against the other team’s 3/],
];

test.each(ENDINGS)("%j says who won and why, in either place, and also for someone alone", (game, why) => {
  for (const place of ["arena", "ground"] as const) {
    expect(lines({ ...game, place }).slice(-2)).toEqual([expect.stringMatching(why), "Wyn bet right!"]);
    expect(withoutNameMarks(paced(beats(ended({ ...game, place })), "alone").pop()?.says ?? "")).toMatch(why);
  }
});

test("the masks come off one by one, and the winner's while it could be anyone's", () => {
  expect(lines({ place: "arena", mode: "race", side: "human", finishers: [[0]] }).slice(0, 8)).toEqual([
    "The bets are in. The top suspect is Dot.",
    "3 Humans hid in this crowd. Masks off!",
    "First over the line: Bix…",
    "Bix was P0!",
    "Who was Dot?",
    "Dot was P1!",
    "Who was Fig?",
    "Fig was P2!",
  ]);
});

test("a lesson teaches the room's mode alone, in the room's terms", () => {
  const lesson = (options?: object) =>
    slides.flatMap(({ title, text, when }) => (when?.(options as never) ? [`${title}. ${text}`] : [])).join(" ");
  const race = lesson({ mode: "race", place: "arena", school: false });
  expect(race).toMatch(/line wins.*press Throw/);
  expect(race).not.toMatch(/Stealth|Assassin/);
  const atSchool = lesson({ mode: "stealth-coop", place: "ground", school: true });
  expect(atSchool).toMatch(/Spies.*to win.*Point at.*to win/);
  expect(atSchool).not.toMatch(/kill|ball|press|the line/i);
  expect(lesson()).toMatch(/line wins.*Stealth/);
});

test("thirty people are all unmasked, in four beats", () => {
  const all = beats(ended({ place: "arena", mode: "race", side: "human", people: 30, finishers: [[7]] }));
  const unmaskings = all.filter(({ sound }) => sound === sounds.unmask);
  const counts = unmaskings.map(({ picture }) => (picture as { props: { people: [] } }).props.people.length);
  expect(counts).toEqual([1, 10, 10, 9]);
});

test("until the Robots are counted, Stealth's ending is the same whoever has won", () => {
  const [one, other] = ["officers", "assassins"].map((side) =>
    beats(ended({ place: "arena", mode: "stealth-coop", side }))
      .slice(0, -3)
      .map(({ says, seconds, sound }) => [says, seconds, sound]),
  );
  expect(one).toEqual(other);
  expect(one).toHaveLength(7);
});

function heard(tick: number, you: number | null, entry: object) {
  const { view, seats } = ended({ place: "arena", mode: "stealth-coop", side: null });
  const log = [{ number: 1, tick: 40, piece: 1, by: 0, role: null, ...entry }];
  return heardIn({ ...view, tick, you, log } as View, seats);
}

test("a thrower's phone is not heard before the others", () => {
  expect(heard(40, 0, { kind: "throw" })).toEqual([]);
  expect(heard(41, 0, { kind: "throw" }).map(({ sound }) => sound)).toEqual([sounds.throw]);
});

test("a catch is announced in the same words on the caught player's phone as on the TV", () => {
  const [own, tv] = [1, null].map((you) => heard(40, you, { kind: "hit", role: "assassin" }));
  expect(own).toEqual(tv);
  expect(withoutNameMarks(own?.[0]?.line ?? "")).toBe("P0 hit Dot, who was an Assassin!");
});
