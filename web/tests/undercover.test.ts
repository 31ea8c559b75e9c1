import { expect, test } from "vitest";
import { ownResult } from "../src/games/undercover/after/own";
import { type Revealed, reasons } from "../src/games/undercover/after/people";
import { mayHaveKilled } from "../src/games/undercover/arena/handshake";
import { statusOf } from "../src/games/undercover/arena/Pads";
import { beats } from "../src/games/undercover/ending/beats";
import { heardIn } from "../src/games/undercover/parts/heard";
import { slides } from "../src/games/undercover/slides";
import { sounds } from "../src/games/undercover/sounds";
import type { Arena, Ended, Piece, Playing, Role, View } from "../src/games/undercover/types";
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
    killer: null,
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
  const taps = secrets.flatMap(({ alive }, piece) => (alive ? [] : [{ by: 1, piece, killed: true }]));
  const kills = mode === "stealth-competitive" ? { foxglove: 3, hemlock: 5 } : {};
  return {
    view: {
      place,
      board: { options: { mode, place }, cast, track: race ? {} : null, alive_needed: 5 },
      pieces: secrets.map(({ role }, id) => ({
        id,
        role: role === "officer" ? role : null,
        seat: role === "officer" ? id : null,
      })),
      reveal: {
        secrets,
        finishers,
        kills,
        alive: side === "officers" ? 10 : 2,
        taps,
        hits: [],
        heats_won: 2,
        heats_needed: 1,
      },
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
  const race = lesson({ style: "classic", mode: "race", place: "arena", school: false });
  expect(race).toMatch(/line wins.*press Throw/);
  expect(race).not.toMatch(/Stealth|Assassin/);
  const atSchool = lesson({ style: "classic", mode: "stealth-coop", place: "ground", school: true });
  expect(atSchool).toMatch(/Spies.*to win.*Point at.*to win/);
  expect(atSchool).not.toMatch(/kill|ball|press|the line/i);
  expect(lesson()).toMatch(/line wins.*Assassin/);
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
  const pieces = view.pieces.map((piece) => (piece.id === 1 ? { ...piece, seat: 1 } : piece));
  return heardIn({ ...view, tick, you, log, pieces } as View, seats);
}

test("a thrower's phone is not heard before the others", () => {
  expect(heard(40, 0, { kind: "throw" })).toEqual([]);
  expect(heard(41, 0, { kind: "throw" }).map(({ sound }) => sound)).toEqual([sounds.throw]);
});

test("a catch is announced in the same words on the caught player's phone as on the TV", () => {
  const [own, tv] = [1, null].map((you) => heard(40, you, { kind: "hit", role: "assassin" }));
  expect(own).toEqual(tv);
  expect(withoutNameMarks(own?.[0]?.line ?? "")).toBe("P0 hit Dot. It was P1, an Assassin!");
});

/** Two Robots are alive, and of the eight others the Officer hit the last. */
function lost(you: number, changes: object = {}): Revealed {
  const game = ended({ place: "ground", mode: "stealth-coop", side: "assassins" });
  const before = game.view.reveal;
  const secrets = before?.secrets.map((each, piece) => ({ ...each, killer: each.alive || piece === 12 ? null : 1 }));
  const reveal = { ...before, secrets, taps: before?.taps.slice(0, -1), hits: [{ piece: 12, by: 0 }], ...changes };
  const board = { ...game.view.board, options: { ...game.view.board.options, spree_seconds: 90 } };
  const outcome = { ...game.outcome, reason: "last-ball" };
  return { ...game, view: { ...game.view, board, you, reveal }, reveal, outcome } as Revealed;
}

test("the counts add up, and the clock is blamed only when it ended the game", () => {
  expect(reasons(lost(0, { out_of_time: true }))).toEqual([
    "Time ran out. 2 of 10 Robots alive. The Officers needed 5.",
    "The Assassins killed 7, and the Officers hit 1 by mistake.",
  ]);
  expect(reasons(lost(0))[0]).toMatch(/^Play ended 90 s after the Officers’ last ball/);
});

test("on real tiles each Robot has a result of its own", () => {
  expect([0, 1, 3, 5, 12].map((you) => withoutNameMarks(ownResult(lost(you))?.join(" ") ?? ""))).toEqual([
    "Not this time.",
    "You won.",
    "You survived! So did 1 of the other 9 Robots.",
    "You kept the secret! P1 tapped you, and no Officer found out.",
    "You fooled an Officer! P0 took you for an Assassin.",
  ]);
});

test("an Assassin is warned off an Officer's hand, is told if they tapped it, and marks no Officer as dead", () => {
  const { view, seats } = ended({ place: "arena", mode: "stealth-coop", side: null });
  const shaking = (partner: number, tapped: object[]) => {
    const pieces = view.pieces.map((piece) => ({ ...piece, doing: "playing", shaking: partner }));
    const me = { role: "assassin", tapped, felt: [], mates: [] };
    const legal = tapped.length ? [] : [{ type: "tap" }];
    return { view: { ...view, tick: 50, you: 1, pieces, me }, seats, legal } as unknown as Playing<Arena>;
  };
  const status = (props: Playing<Arena>) => withoutNameMarks(statusOf(props)[0]);
  expect(status(shaking(5, []))).toMatch(/Press Tap now/);
  expect(status(shaking(0, []))).toMatch(/^Don’t tap! P0 is an Officer/);
  const after = shaking(
    0,
    [5, 0].map((piece) => ({ tick: 45, piece })),
  );
  expect(status(after)).toMatch(/^P0 is an Officer, felt your tap/);
  expect([0, 5].map((id) => mayHaveKilled(after.view, after.view.pieces[id] as Piece))).toEqual([false, true]);
});
