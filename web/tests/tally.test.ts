import { toChildArray, type VNode } from "preact";
import { expect, test } from "vitest";
import { TallyRow } from "../src/shell/tv/TvTally";
import type { PlayerView } from "../src/shell/types.gen";
import { FittedName } from "../src/shell/ui/FittedName";

const childrenOf = (node: VNode) => toChildArray(node.props.children) as VNode[];

test("a full score strip fits each name into its place", () => {
  const names = ["Calm Iguana", "Starry Badger", "Clever Wren", "Golden Llama", "Rapid Wombat", "Ocean Otter"];
  const strip = TallyRow({ players: names.map((name) => ({ id: name, name, points: 0 }) as PlayerView) });
  const scores = childrenOf(strip)
    .filter(({ type }) => type === "ul")
    .flatMap(childrenOf);
  const parts = scores.flatMap(({ type, props }) => childrenOf((type as (given: object) => VNode)(props)));
  expect(parts.filter(({ type }) => type === FittedName).map(({ props }) => props)).toEqual(
    names.map((name) => ({ name })),
  );
  expect(strip.props.class).toContain("full");
});
