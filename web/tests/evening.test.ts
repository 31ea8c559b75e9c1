import { expect, test, vi } from "vitest";
import { finaleBeats } from "../src/shell/evening/finale/beats";
import { blocksOf } from "../src/shell/evening/finale/blocks";
import { awardWords, factOf } from "../src/shell/evening/gameWords";
import { formerOrder, type Ranked, steps } from "../src/shell/evening/ranking";
import { words } from "../src/shell/evening/words.en";
import { momentsAfter, NO_MOMENTS, skipped } from "../src/shell/show/moments";
import type { StateFrame } from "../src/shell/types.gen";
import { longestLine } from "../src/shell/ui/FittedName";
import { withoutNameMarks } from "../src/shell/wording";

vi.mock("../src/shell/games", () => ({ allCards: [], cardOf: () => undefined }));

function standing(...scores: number[]): Ranked[] {
  return scores.map(
    (points, index) => ({ name: "ABCDEF"[index], points, place: [...new Set(scores)].indexOf(points) + 1 }) as Ranked,
  );
}
const said = (...scores: number[]) => finaleBeats(standing(...scores), 3).map(({ says }) => withoutNameMarks(says));

test("the podium fills from third place up, with a pause before the winner", () => {
  expect(said(9, 7, 5, 1).slice(1)).toEqual([
    "In 3rd place, with 5 points: C!",
    "In 2nd place, with 7 points: B!",
    "And the winner is…",
    "A wins the evening!",
  ]);
});

test("between two people, second place doesn't give the winner away", () => {
  expect(said(4, 2).slice(1)).toEqual(["And the winner is…", "A wins the evening!"]);
});

test("equal points share a step", () => {
  expect(said(9, 9, 5, 5, 0).slice(1)).toEqual([
    "In 3rd place: E!",
    "Sharing 2nd place, with 5 points: C and D!",
    "And the winner is…",
    "A and B share the win!",
  ]);
  expect(said(2, 2).pop()).toBe("It’s a tie, so you all win together!");
  expect(steps(standing(4, 0, 0, 0))).toHaveLength(2);
});

const drawn = (...scores: number[]) =>
  blocksOf(steps(standing(...scores)), 1).map(({ place, count, people }) => `${place}: ${count} of ${people.length}`);

test("those without a point don't crowd a runner-up off the podium", () => {
  expect(drawn(4, 2, 2, 2, 2, 0, 0, 0)).toEqual(["1: 1 of 1", "2: 2 of 2", "2: 2 of 2"]);
  expect(drawn(4, 2, 0)).toEqual(["1: 1 of 1", "2: 1 of 1", "3: 1 of 1"]);
});

test("on a crowded podium the lower places give way first", () => {
  expect(drawn(4, 2, 2, 2, 2, 1, 1, 1)).toEqual(["1: 1 of 1", "2: 4 of 4", "3: 2 of 3"]);
});

test("a lone winner keeps a quarter of the podium, however many tie behind", () => {
  const widths = blocksOf(steps(standing(4, ...Array(20).fill(2), 1)), 1).map(({ width }) => width);
  expect(widths[0]).toBeGreaterThanOrEqual(widths.reduce((sum, width) => sum + width) / 4);
});

test("when everyone else is second, they come on with the winner", () => {
  expect(said(4, 0, 0, 0).slice(1)).toEqual(["And the winner is…", "A wins the evening!"]);
});

test("a dozen people who did nothing of note are each thanked in their own words", () => {
  const awards = Array.from({ length: 12 }, (_, earlier) =>
    awardWords({ game: null, feat: "played", count: 1, earlier }),
  );
  expect(new Set(awards.flatMap(({ title, fact }) => [title, fact])).size).toBe(24);
});

test("people who are given the same fact are told so", () => {
  const everyone = standing(9, 8, 7, 6, 5, 4).map((each, earlier) => ({
    ...each,
    player: each.name,
    award: { game: null, feat: "won", count: [3, 2, 2, 1, 1, 1][earlier] ?? 0, earlier },
  }));
  expect(everyone.slice(0, 4).map((each) => withoutNameMarks(factOf(each, everyone) ?? ""))).toEqual([
    "Won 3 rounds.",
    "Won 2 rounds. The same goes for C.",
    "Won 2 rounds. The same goes for B.",
    "Won 1 round. The same goes for 2 others.",
  ]);
});

test("a name is sized for the longer of its two lines, and no word is broken for it", () => {
  const names = ["Bo", "Alexandria", "Courageous Otter", "Anne-Marie de la Cruz", "W".repeat(32)];
  expect(names.map(longestLine)).toEqual([2, 10, 11, 11, 32]);
});

test("people start from where they stood before the round", () => {
  expect(formerOrder([{ was: 3 }, { was: 1 }, { was: 1 }] as Ranked[])).toEqual([2, 0, 1]);
});

test("thirty people who did the same thing get thirty titles", () => {
  const awards = Array.from({ length: 30 }, (_, earlier) => awardWords({ game: null, feat: "won", count: 2, earlier }));
  expect(new Set(awards.map(({ title }) => title)).size).toBe(30);
  expect(awards[29]?.fact).toBe("Won 2 rounds.");
});

test("the finale plays only on a page that saw the evening end, until the host skips it", () => {
  const frame = (podium: boolean) => ({ room: { phase: "lobby", evening: { podium } } }) as StateFrame;
  const seen = momentsAfter(NO_MOMENTS, frame(false), frame(true), 5);
  expect(momentsAfter(seen, frame(true), frame(true), 9).finale).toBe(5);
  expect(momentsAfter(NO_MOMENTS, frame(true), frame(true), 9).finale).toBeUndefined();
  expect(skipped(seen).finale).toBeUndefined();
});

test("your phone says what your latest points were for", () => {
  expect(withoutNameMarks(words.youGained(3, ["win", "right_guess"]))).toBe(
    "You got 3 points for the win and a right guess.",
  );
  expect(withoutNameMarks(words.youGained(1, ["right_guess"]))).toBe("You got 1 point for a right guess.");
});
