/** Small fields that show the idea, for the lesson and for the TV while it waits. */
import { Field } from "../field/Field";
import type { Layout, Marks } from "../field/layout";
import type { Piece, Spot, Tile, Tiles } from "../types";
import { w } from "./words.en";

const FACINGS: Record<string, Tile["facing"]> = { ">": "east", "<": "west", "^": "north", v: "south" };

const drawn = (...rows: string[]): Tiles =>
  rows.map((row) =>
    row.split(/ +/).map((arrows) => ({ steps: arrows.length, facing: FACINGS[arrows[0] ?? ""] ?? "east" })),
  );

const LANES = drawn(">> > >>> > >> >", "> >> > >>> > >>", ">>> > >> > > >>");
const YARD = drawn(">> vv < v <<< v", "^ >>> v << ^ <", "> ^^ << ^ > ^^");

function walker(id: number, look: number, was: Spot, at: Spot, more: Partial<Piece> = {}): Piece {
  return {
    id,
    look,
    was,
    at,
    did: "walked",
    delay: id * 40,
    prints: [{ start: was, end: at }],
    shaking: null,
    seat: null,
    ...more,
  };
}

const torchOn = (at: Spot) => [{ seat: 0, piece: null, at, lit: [[at[0] + 2, at[1]] as Spot] }];
const FRIEND = [{ name: w.example.friend, robot: "0102" }];

type Shown = Partial<Layout> & Marks & Pick<Layout, "race" | "pieces">;

const EXAMPLES = {
  lanes: {
    race: true,
    pieces: [walker(0, 0, [0, 0], [2, 0]), walker(1, 1, [0, 1], [1, 1]), walker(2, 8, [0, 2], [3, 2])],
  },
  raceLie: {
    race: true,
    pieces: [walker(0, 0, [0, 0], [2, 0]), walker(1, 1, [0, 1], [3, 1]), walker(2, 8, [0, 2], [3, 2])],
    tags: { 0: w.example.true, 1: w.example.false, 2: w.example.true },
  },
  raceCatch: {
    race: true,
    seats: FRIEND,
    pieces: [
      walker(0, 0, [2, 0], [5, 0]),
      walker(1, 1, [3, 1], [0, 1], { did: "sent_back", seat: 0, prints: [] }),
      walker(2, 8, [3, 2], [4, 2]),
    ],
    events: [{ kind: "catch", piece: 1, at: [3, 1], by: [] }],
  },
  finish: {
    race: true,
    finish: true,
    tiles: LANES.map((lane) => lane.slice(1)),
    pieces: [walker(0, 0, [2, 0], [3, 0]), walker(1, 1, [2, 1], [5, 1]), walker(2, 8, [1, 2], [3, 2])],
  },
  arrows: {
    race: false,
    pieces: [walker(0, 3, [0, 0], [2, 0]), walker(1, 7, [1, 1], [4, 1]), walker(2, 10, [2, 2], [0, 2])],
  },
  tap: {
    race: false,
    pieces: [
      walker(0, 3, [0, 2], [3, 2], { shaking: 1 }),
      walker(1, 7, [4, 2], [4, 2], { did: "stood", prints: [], shaking: 0 }),
    ],
    tapped: [1],
    tags: { 0: w.example.false },
  },
  torch: {
    race: false,
    torches: torchOn([2, 1]),
    pieces: [walker(0, 3, [0, 0], [2, 0]), walker(1, 8, [0, 2], [3, 2]), walker(2, 10, [5, 0], [5, 1], { prints: [] })],
    tags: { 0: w.example.true, 1: w.example.false },
  },
  stealthCatch: {
    race: false,
    seats: FRIEND,
    torches: torchOn([3, 1]),
    pieces: [
      walker(0, 8, [3, 1], [3, 1], { did: "benched", seat: 0, prints: [] }),
      walker(1, 3, [2, 2], [0, 2], { prints: [] }),
    ],
    events: [{ kind: "catch", piece: 0, at: [3, 1], by: [] }],
  },
} satisfies Record<string, Shown>;

export type ExampleName = keyof typeof EXAMPLES;

/** Shows an example, 18em by 9em. */
export function Example({ of, school = false }: { of: ExampleName; school?: boolean }) {
  const shown: Shown = EXAMPLES[of];
  const usual = { tiles: shown.race ? LANES : YARD, finish: false, torches: [], events: [], seats: [] };
  return (
    <div class="up-example up-clip">
      <Field {...usual} {...shown} school={school} moment={of} ratio={1} />
    </div>
  );
}
