import { beforeEach, expect, test, vi } from "vitest";
import { CAMPAIGN } from "../src/games/sneak-in-the-grass/campaign/levels";
import { dailyResult, nextOptions } from "../src/games/sneak-in-the-grass/campaign/module";
import { bestOn, keepProgress, nextStep } from "../src/games/sneak-in-the-grass/campaign/progress";
import { facts } from "../src/shell/progress/store";

const stored = vi.hoisted(() => new Map<string, string>());
vi.mock("../src/shell/preferences", () => ({
  recall: (key: string) => stored.get(key) ?? null,
  remember: (key: string, value: string) => stored.set(key, value),
  keysUnder: () => [],
}));

beforeEach(() => {
  stored.clear();
  facts.value = {};
});

function finished(level: string | null | undefined, stars: number, seat = {}) {
  const won = { home: stars > 0, unseen: stars > 1, in_par: stars > 2 };
  return {
    view: { options: { level }, stars: won, round: 14, deal: { par: 12 } },
    reference: { levels: [{ id: "mine" }] },
    seats: [{ name: "Ada", ...seat }],
    outcome: { winners: stars ? [0] : [] },
    preset: null,
  } as never;
}

const HINTED = { notes: { hinted: "yes" } };

test("a win with hints stays marked until a clean win is as good", () => {
  keepProgress(finished("ambush", 2));
  keepProgress(finished("ambush", 3, HINTED));
  expect(bestOn("ambush")).toEqual({ stars: 3, hinted: true });
  keepProgress(finished("ambush", 3));
  keepProgress(finished("ambush", 1, HINTED));
  expect(bestOn("ambush")).toEqual({ stars: 3, hinted: false });
});

test("a bot on the team counts as a hint, and a loss counts for nothing", () => {
  keepProgress(finished("ambush", 3, { bot: "sharp" }));
  keepProgress(finished("escort", 0));
  expect([bestOn("ambush").hinted, bestOn("escort").stars]).toEqual([true, 0]);
});

test("the next level follows the furthest win, then fills the gaps, and then asks for more stars", () => {
  keepProgress(finished(CAMPAIGN[12], 1));
  expect(nextStep()).toMatchObject({ label: "Continue: level 14", status: "1 of 126 stars" });
  keepProgress(finished(CAMPAIGN[41], 3));
  expect(nextStep().label).toBe("Continue: level 1");
  for (const level of CAMPAIGN) keepProgress(finished(level, level === CAMPAIGN[5] ? 2 : 3));
  expect(nextStep().start).toEqual({ options: { level: CAMPAIGN[5] } });
});

test("a win leads on, from the last level to those of packs, and a loss to the same level", () => {
  const after = (level: string | undefined, stars: number) => nextOptions(finished(level, stars))?.options.level;
  expect([after(CAMPAIGN[9], 1), after(CAMPAIGN[41], 1), after("mine", 1)]).toEqual([CAMPAIGN[10], "mine", null]);
  expect(after("ambush", 0)).toBe("ambush");
});

test("the lines to share give the stars and the rounds, and no move", () => {
  expect(dailyResult(finished(null, 2, HINTED))).toEqual({
    solved: true,
    lines: ["★★☆", "Won in 14 rounds (par 12)", "Never seen", "Won with hints"],
  });
  expect(dailyResult(finished(null, 0))).toEqual({ solved: false, lines: ["☆☆☆", "Mown down in round 14"] });
});
