import { expect, test, vi } from "vitest";
import { beats } from "../src/games/sneak-in-the-grass/ending/beats";
import { lastMoves } from "../src/games/sneak-in-the-grass/ending/lastMoves";
import { isDeclined } from "../src/games/sneak-in-the-grass/play/useWalk";
import { tension } from "../src/games/sneak-in-the-grass/tension";
import type { Ended, Event, View } from "../src/games/sneak-in-the-grass/types";
import { paced } from "../src/shell/show/beats";
import { withoutNameMarks } from "../src/shell/wording";

vi.mock("../src/shell/sound/play", () => ({}));

const step = (x: number): Event => ({ type: "player_moved", seat: 0, how: "step", at: [x, 0], facing: "east" });
const drive = (x: number): Event => ({ type: "robot_moved", robot: 0, at: [x, 0], facing: "west" });
const spotted: Event = { type: "looked", robot: 0, seat: 0, needed: 4, die: 1, seen: true };
const took: Event = { type: "took_warhead", seat: 0 };

/** Ada starts at the left end of one row, with the warhead beside her and a mower at the right end. */
function view(log: Event[], ada: object, mower: object = {}, rest: object = {}): View {
  const [start, lair] = [
    { at: [0, 0], facing: "east" },
    { at: [5, 0], facing: "west" },
  ];
  return {
    deal: { board: ["......"], warhead: [1, 0], players: [start], robots: [lair] },
    options: { max_rounds: null },
    players: [{ ...start, origin: [0, 0], alive: true, hiding: false, ...ada }],
    robots: [{ ...lair, active: true, hunting: null, ...mower }],
    ...{ seat: null, round: 2, turn: 0, warhead: [1, 0], carrier: null, over: true, log, logged: log.length },
    ...rest,
  } as unknown as View;
}

const ENDINGS = {
  warhead: view([step(1), took, drive(4), step(0)], {}, { at: [4, 0] }, { carrier: 0, warhead: [0, 0] }),
  all_dead: view(
    [step(1), took, step(2), drive(4), spotted, step(3), drive(3), { type: "died", seat: 0, robot: 0 }],
    { at: [3, 0], alive: false },
    { at: [3, 0], hunting: 0 },
    { warhead: [3, 0] },
  ),
  all_disabled: view(
    [{ type: "attacked", robot: 0, seat: 0, needed: 4, die: 6, pattern: null }],
    {},
    { active: false },
  ),
  out_of_rounds: view([step(1), took, drive(4)], { at: [1, 0] }, { at: [4, 0] }, { carrier: 0 }),
};

function ended(reason: keyof typeof ENDINGS, calls: string[] = []): Ended {
  const winners = reason === "warhead" || reason === "all_disabled" ? [0] : [];
  const predictions = calls.map((choice, place) => ({ name: `Watcher ${place}`, choice }));
  return { view: ENDINGS[reason], seats: [{ name: "Ada" }], outcome: { reason, winners }, predictions } as Ended;
}

const lines = (props: Ended) => beats(props).map(({ says }) => withoutNameMarks(says));

test.each([
  ["warhead", "Ada brings the warhead home!"],
  ["all_dead", "The mowers got Ada."],
  ["all_disabled", "Ada wrecks the last mower!"],
  ["out_of_rounds", "Ada ran out of rounds. The mowers win."],
] as const)("the ending %s names the player, also for someone alone", (reason, line) => {
  const alone = paced(beats(ended(reason)), "alone");
  expect(lines(ended(reason)).pop()).toBe(line);
  expect(alone.map(({ says }) => withoutNameMarks(says))).toEqual([expect.any(String), line]);
});

test("a win and a loss have the same words until the result, and then the right guess is named", () => {
  const [won, lost] = (["warhead", "all_dead"] as const).map((reason) => lines(ended(reason, ["home", "lost"])));
  expect(won?.slice(0, -2)).toEqual(lost?.slice(0, -2));
  expect(won).toContain("Will Ada get the warhead home?");
  expect([won?.pop(), lost?.pop()]).toEqual(["Watcher 0 guessed right: 1 point!", "Watcher 1 guessed right: 1 point!"]);
});

test("the last moves are worked back from the end", () => {
  const { runUp, finish } = lastMoves(ENDINGS.all_dead);
  const drawn = ({ players: [ada], robots: [mower], carrier }: (typeof runUp)[number]) =>
    `${ada?.at[0]}${carrier === 0 ? "w" : ""}${ada?.alive ? "" : "x"} ${mower?.at[0]}${mower?.hunting === 0 ? "!" : ""}`;
  expect(runUp.map(drawn)).toEqual(["0 5", "1 5", "1w 5", "2w 5", "2w 4", "2w 4!"]);
  expect(finish.map(drawn)).toEqual(["2w 4!", "3w 4!", "3w 3!", "3x 3!"]);
});

test("a move that was taken back is not played again", () => {
  const log: Event[] = [step(1), took, step(2), drive(4), { type: "took_back", seat: 0 }, step(0)];
  const { runUp } = lastMoves(view(log, {}, {}, { carrier: 0 }));
  expect(runUp.map(({ event }) => event)).toEqual([undefined, step(1), took]);
});

test("the music tightens as the warhead nears home, in a hunt, and in the last round", () => {
  const of = (ada: object, mower: object, rest: object) => tension({ view: view([], ada, mower, rest) } as Ended);
  const [calm, far, near] = [of({}, {}, {}), ...[5, 1].map((x) => of({ at: [x, 0] }, {}, { carrier: 0 }))];
  expect([calm, far, near]).toEqual([0.1, 0.7, 1]);
  expect([of({}, { hunting: 0 }, {}), of({}, {}, { options: { max_rounds: 2 } })]).toEqual([0.85, 1]);
});

test.each([
  [true, [1, 0], true],
  [true, [0, 1], false],
  [true, [], false],
  [false, [1], false],
])("a way (direct: %j) with risks of %j is kept out of the plan: %j", (direct, risks, declined) => {
  const legs = risks.map((spotted) => ({ spotted, moves: [], path: [], expects: 0 }));
  expect(isDeclined({ direct, legs })).toBe(declined);
});
