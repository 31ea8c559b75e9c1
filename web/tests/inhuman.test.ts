/** The endings and sounds of Inhuman Conditions, on views that the real rules have just made. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { cueFor, factsOf } from "../src/games/inhuman-conditions/cues";
import { beats } from "../src/games/inhuman-conditions/ending/beats";
import { results } from "../src/games/inhuman-conditions/results.en";
import { sounds } from "../src/games/inhuman-conditions/sounds";
import { tension } from "../src/games/inhuman-conditions/tension";
import type { Ended, Scene } from "../src/games/inhuman-conditions/types";
import type { View } from "../src/games/inhuman-conditions/types.gen";
import { type Beat, type Pace, paced } from "../src/shell/show/beats";
import { withoutNameMarks } from "../src/shell/wording";

const python = ["bin/python", "Scripts/python.exe"].map((file) => resolve("../.venv", file)).find(existsSync);
const printed = execFileSync(python ?? "python3", ["-m", "tests.games.inhuman_conditions.endings"], {
  cwd: "..",
  maxBuffer: 1e8,
});
const { endings, phones } = JSON.parse(printed.toString()) as {
  endings: Record<string, { outcome: Ended["outcome"]; views: View[] }>;
  phones: Record<"human" | "patient" | "violent", Scene[]>;
};

const seats = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"].map((name) => ({ name }));

/** Screen 0 is the TV, and the rest are the seats' phones. */
function beatsOf(ending: string, screen = 0, predictions: Ended["predictions"] = []): Beat[] {
  const { outcome, views } = endings[ending];
  const view = views[screen];
  return beats({ view, outcome, predictions, seats: seats.slice(0, view.people.length), toAct: [] } as Ended);
}

const length = (all: Beat[]) => all.reduce((sum, { seconds }) => sum + seconds, 0);
const said = (all: Beat[]) => all.map(({ says }) => withoutNameMarks(says));
/** Returns all that a beat's picture is given, without what Preact keeps for itself. */
const pictured = (beat: Beat) =>
  JSON.stringify(beat.picture, (key, value) => (key.startsWith("_") ? undefined : value));

test("the games that are tested end in every way that there is", () => {
  const reasons = Object.values(endings).map(({ outcome }) => outcome.reason);
  expect(new Set(reasons)).toEqual(new Set(Object.keys(results)));
});

test.each(Object.keys(endings))("%s plays for 8 to 20 seconds, or under 3 alone, alike on every screen", (ending) => {
  const onTv = beatsOf(ending);
  expect(length(onTv)).toBeGreaterThanOrEqual(8);
  expect(length(onTv)).toBeLessThanOrEqual(19);
  expect(length(paced(onTv, "alone"))).toBeGreaterThan(1);
  expect(length(paced(onTv, "alone"))).toBeLessThan(3);
  expect(said(onTv).join()).not.toMatch(/undefined|NaN/);
  const heard = (all: Beat[]) => all.map(({ says, seconds, sound }) => ({ says, seconds, sound }));
  for (const screen of endings[ending].views.keys()) expect(heard(beatsOf(ending, screen))).toEqual(heard(onTv));
});

test.each([
  ["certified", "fooled", 3],
  ["wrongful_stamp", "caught, spotless", 3],
  ["certified", "killed", 1],
])("%s and %s can't be told apart in their first %i beats", (one, other, count) => {
  for (const pace of ["room", "table"] as Pace[]) {
    const [ours, theirs] = [one, other].map((ending) =>
      paced(beatsOf(ending), pace).map((beat) => [beat.says, beat.seconds.toFixed(6), beat.sound, pictured(beat)]),
    );
    expect(ours.slice(0, count)).toEqual(theirs.slice(0, count));
    expect(ours[count]).not.toEqual(theirs[count]);
  }
});

test("an interview ends with the watchers, the stamp, a pause, the card, the slips and the winner", () => {
  const guesses = ["robot", "human", "robot"].map((choice) => ({ name: "Gus", choice }));
  expect(said(beatsOf("caught", 0, guesses))).toEqual([
    "The watchers say: Robot.",
    "Ada stamps Ben: ROBOT.",
    "And Ben’s secret card says…",
    "Ben was a Robot, with a secret rule!",
    "0:00 in, Ben broke the secret rule.",
    "0:20 in, Ben sneaked in the Penalty.",
    "Ada wins!",
  ]);
});

test.each(["most_points", "tie_broken"])("Calibration Night's ending, %s, shows a secret rule", (ending) => {
  const held = endings[ending].views[0].reveal?.cards.flat() ?? [];
  const rules = held.flatMap(({ card }) => (card.type === "patient" ? [card.restriction.text] : []));
  const pictures = beatsOf(ending).map(pictured).join();
  expect(rules.some((rule) => pictures.includes(JSON.stringify(rule)))).toBe(true);
});

test("a slip is quoted, but on no screen under Sealed Files", () => {
  const quotes = (ending: string) =>
    [0, 1, 2].map((screen) => beatsOf(ending, screen).map(pictured).join().includes("I had three eggs."));
  expect(quotes("caught")).toEqual([true, true, true]);
  expect(quotes("caught, sealed")).toEqual([false, false, false]);
});

test("a game that was stopped names nobody, shows no card, and has no fanfare", () => {
  const stopped = beatsOf("stopped", 0, [{ name: "Gus", choice: "robot" }]);
  expect([...said(stopped), ...stopped.map(pictured)].join()).not.toMatch(/Ada|Ben|Gus|robot|patient/i);
  expect(stopped.map(({ sound }) => sound?.kind)).toEqual(["tick", undefined]);
});

test("a Suspect's phone makes the same sounds with any card, and none for a tap", () => {
  const [human, patient, violent] = [phones.human, phones.patient, phones.violent].map((scenes) =>
    scenes.slice(1).map((scene, index) => cueFor(factsOf(scenes[index]), factsOf(scene))),
  );
  expect(patient).toEqual(human);
  expect(violent).toEqual(human);
  const start = human.indexOf(sounds.lampOn);
  expect(human.slice(start, start + 5)).toEqual([sounds.lampOn, undefined, undefined, undefined, undefined]);
});

test("music is silent while people talk aloud, and tightens with the clock while they type", () => {
  const spoken = phones.human.find(({ view }) => view.step === "interview") as Scene;
  const typed = { ...spoken, view: { ...spoken.view, talk: "text" as const } };
  const before = (seconds: number) => () => (spoken.view.clock?.ends ?? 0) - seconds * 1000;
  expect(tension({ ...spoken, now: before(100) })).toBeNull();
  expect([300, 150, 0].map((seconds) => tension({ ...typed, now: before(seconds) }))).toEqual([0, 0.45, 0.9]);
});
