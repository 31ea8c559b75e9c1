import { expect, test } from "vitest";
import { mayReact, queued } from "../src/shell/reactions/kinds";
import { lookOf, PART_NAMES, PARTS, robotOf, written } from "../src/shell/robots/parts";
import { placesFor } from "../src/shell/tv/rooftop/places";
import type { ReactionFrame, StateFrame } from "../src/shell/types.gen";

test("a robot that a device has remembered keeps its look", () => {
  const look = { colour: "cream", head: "cat", face: "monster", hat: "bobble" } as const;
  expect(lookOf("9579")).toEqual(look);
  expect(written(look)).toBe("9579");
});

test("every digit and letter that the wire allows picks a part", () => {
  for (const character of "0123456789abcdefghijklmnopqrstuvwxyz") {
    const look = lookOf(character.repeat(4));
    for (const part of PART_NAMES) expect(PARTS[part]).toContain(look[part]);
  }
});

test("people who have chosen no robot get varied ones, even with names that are nearly the same", () => {
  const robots = Array.from({ length: 100 }, (_, number) => robotOf({ name: `Player ${number}` }));
  expect(new Set(robots).size).toBeGreaterThan(95);
  for (const part of PART_NAMES) {
    expect(new Set(robots.map((robot) => lookOf(robot)[part])).size).toBe(PARTS[part].length);
  }
});

test("on the TV, up to 40 robots fit on the floor, each with room for its name", () => {
  const floor = { width: 59.7, height: 16.4 };
  for (let count = 1; count <= 40; count++) {
    const { spots, width, size } = placesFor(count, floor);
    expect(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
    expect(width).toBeGreaterThanOrEqual(5.6);
    for (const { x, y } of spots) {
      expect(Math.abs(x - floor.width / 2) + width / 2).toBeLessThan(floor.width / 2 + 0.01);
      expect(y - 1.5 * size).toBeGreaterThan(0);
    }
  }
});

const from = (player: string, reaction = "clap") => ({ type: "reaction", player, reaction }) as ReactionFrame;
const lineOf = (sent: ReactionFrame[]) => sent.reduce<ReactionFrame[]>((line, each) => queued(line, each, 6), []);

test("someone who keeps reacting holds one place in the line, with their latest", () => {
  const sent = [from("ada"), from("ada"), from("ben"), from("ada", "sad")];
  expect(lineOf(sent)).toEqual([from("ada", "sad"), from("ben")]);
});

test("a crowd's reactions are dropped once six are waiting", () => {
  const sent = Array.from({ length: 30 }, (_, player) => from(String(player)));
  expect(lineOf(sent)).toEqual(sent.slice(0, 6));
});

test.each([
  ["ada", true, "everyone", [0], true],
  ["ada", false, "everyone", [0], false],
  [null, true, "everyone", [], false],
  ["ada", true, "watchers", [0], false],
  ["ada", true, "watchers", [], true],
  ["ada", true, "nobody", [], false],
])(
  "%s, with TV %s, where %s may react, in seats %j, is offered reactions: %s",
  (you, tv, may_react, seats, offered) => {
    expect(mayReact({ you, seats, room: { tv, may_react } } as StateFrame)).toBe(offered);
  },
);
