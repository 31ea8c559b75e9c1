import { beforeEach, expect, test } from "vitest";
import { clerksAction, isClerksWork } from "../src/games/inhuman-conditions/career/clerk";
import * as career from "../src/games/inhuman-conditions/career/record";
import { stampWarning } from "../src/games/inhuman-conditions/career/warning";
import { cw } from "../src/games/inhuman-conditions/career/words.en";
import { remember } from "../src/shell/preferences";
import { facts } from "../src/shell/progress/store";

beforeEach(() => {
  remember("progress", null);
  facts.value = {};
});

type Kind = "human" | "patient" | "violent";

function close(kind: Kind, stamp: "human" | "robot" | "dead", answers = 5, preset = career.nextCase()) {
  const right = stamp !== "dead" && (stamp === "human") === (kind === "human");
  const view = {
    stage: { type: "interview", evaluation: stamp === "dead" ? "dead" : right ? "correct" : "incorrect" },
    reveal: { cards: [[], [{ card: { type: kind } }]] },
    lines: Array(answers).fill({ seat: 1, step: "interview", at: 0, text: "Toast." }),
  };
  career.keepProgress({ view, preset, own: [0], outcome: { winners: right ? [0] : [] } } as never);
  return career.entryFor(view as never);
}

const stampRightly = (turn: number) => (turn % 2 ? close("human", "human") : close("patient", "robot"));

test("three right stamps earn the first promotion, and the next rank's cases", () => {
  expect(career.next()).toMatchObject({ status: "Your rank: Probationer", start: { preset: "case-umbrella" } });
  expect([0, 1, 2].map((turn) => stampRightly(turn)?.promoted)).toEqual([false, false, true]);
  expect(career.next()).toMatchObject({
    status: "Junior Doubter: 3 right stamps, 0 shames",
    start: { preset: "case-ticket" },
  });
});

test("a mistake costs two merits, leaves no debt, and goes on the record by its kind", () => {
  for (const turn of [0, 1]) stampRightly(turn);
  expect(close("human", "robot")).toMatchObject({ end: "shame", change: -2 });
  close("patient", "human");
  close("violent", "dead");
  close("violent", "dead");
  for (const turn of [0, 1]) stampRightly(turn);
  expect(career.prospects().merits).toBe(2);
  expect(career.latestEnds()).toEqual(["shame", "fooled", "killed", "killed", "right", "right"]);
  expect(stampRightly(0)?.promoted).toBe(false);
  expect(stampRightly(1)?.promoted).toBe(true);
});

test("no run of luck promotes someone who always stamps the same, or who doesn't listen", () => {
  for (let turn = 0; turn < 9; turn++) close("human", "human");
  for (let turn = 0; turn < 9; turn++) close("patient", "robot", 2);
  expect(career.rankNow()).toBe(0);
});

test("the lessons, the easy game and a lower rank's cases count for nothing", () => {
  for (const turn of [0, 1, 2]) stampRightly(turn);
  for (const preset of ["lesson", "easy", "case-canteen"]) close("human", "human", 5, preset);
  expect(career.casesClosed()).toBe(3);
});

test("a perfect career meets every case, each with its words, and never ends", () => {
  const met = new Set<string>();
  for (let turn = 0; turn < 29; turn++) {
    met.add(career.nextCase());
    stampRightly(turn);
  }
  expect([...met].sort()).toEqual(Object.keys(cw.cases).sort());
  expect(cw.rank(career.rankNow()).title).toBe("Permanent Secretary for Doubt, Grade 3");
});

test("a clerk does the paperwork from the first case on, but not in a guided game, and leaves the clock alone", () => {
  const [counts, again] = [true, false].map((counts) => ({ type: "calibrate", counts }));
  const maze = { type: "ask_maze", asks: "after", letter: "A" };
  const at = (step: string, legal: unknown[], more = {}) =>
    ({ view: { step, seat: 0 }, preset: career.nextCase(), legal, ...more }) as never;
  expect(clerksAction(at("calibration", [again, counts]))).toBe(counts);
  expect(clerksAction(at("maze_question", [maze]))).toBe(maze);
  expect(clerksAction(at("calibration", [counts], { paused: true }))).toBeUndefined();
  expect(isClerksWork(at("calibration", [counts], { preset: "lesson" }))).toBe(false);
  expect([at("cover", []), at("ready", [{ type: "proceed" }])].map(isClerksWork)).toEqual([true, false]);
});

test("the warning before a ROBOT stamp names the cost that matters in this game", () => {
  expect(stampWarning(career.nextCase())).toContain("goes on your record");
  close("human", "human");
  close("patient", "robot");
  expect(stampWarning(career.nextCase())).toContain("you lose 2 merits");
  expect(stampWarning("lesson")).not.toMatch(/Shame|merit/);
  expect(stampWarning(null)).toContain("Mark of Shame");
});
