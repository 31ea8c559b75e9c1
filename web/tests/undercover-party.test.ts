import { describe, expect, test } from "vitest";
import { span } from "../src/games/undercover/party/after/span";
import { piecesAt } from "../src/games/undercover/party/after/whoWasWho";
import { followed, type Layout } from "../src/games/undercover/party/field/layout";
import { tieOf } from "../src/games/undercover/party/news";
import { along, nearest, towards } from "../src/games/undercover/party/play/choices";
import type { Party, PartyScene, Piece, Spot } from "../src/games/undercover/party/types";

const crowd = (...spots: Spot[]) => spots.map((at, id) => ({ id, at }) as Piece);
const placeOf = ({ at }: Piece) => at;

describe("picking", () => {
  const pieces = crowd([0, 0], [3, 0], [1, 2], [0, 5]);

  test("a touch picks the nearest piece, and nothing far away", () => {
    expect(nearest(pieces, placeOf, [0.8, 1.3], 1.2)?.id).toBe(2);
    expect(nearest(pieces, placeOf, [6, 6], 1.2)).toBeUndefined();
  });

  test("an arrow prefers the piece straight ahead, and stops at the edge", () => {
    expect(towards(pieces, placeOf, [0, 0], "east")?.id).toBe(1);
    expect(towards(pieces, placeOf, [0, 0], "south")?.id).toBe(2);
    expect(towards(pieces, placeOf, [0, 0], "north")).toBeUndefined();
  });

  test("the next lane skips one's own, and goes round", () => {
    const others = pieces.filter(({ id }) => id !== 1);
    expect([along(others, 0, 1), along(others, 3, 1), along(others, 0, -1)].map((it) => it?.id)).toEqual([2, 0, 3]);
  });
});

test("a replayed moment shows all that matters in it, and nothing off the field", () => {
  expect(span([0, 1], 5, 8)).toEqual([0, 5]);
  expect(span([1, 7], 5, 8)).toEqual([1, 7]);
  expect(span([13, 16], 6, 15)).toEqual([9, 6]);
});

test("a replay follows an Assassin from one mask to the next", () => {
  const at = (beat: number, back_on: number | null) =>
    ({
      board: { options: { mode: "stealth-coop" } },
      beat,
      players: [{ role: "officer" }, { role: "assassin", back_on }],
    }) as Party;
  const final = { log: [{ kind: "catch", seat: 1, piece: 4, beat: 6 }], pieces: [{ id: 9, seat: 1 }] } as Party;
  expect([at(6, null), at(7, 10), at(11, null)].map((view) => piecesAt(view, final))).toEqual([
    [undefined, 4],
    [undefined, undefined],
    [undefined, 9],
  ]);
});

test("the bold trail is the picked piece's, or else a torch's, and a piece that stood has none", () => {
  const pieces = [
    { id: 0, prints: [{}] },
    { id: 1, prints: [{}] },
    { id: 2, prints: [] },
  ];
  const field = { race: false, pieces, torches: [{ piece: 1 }] } as Layout;
  const bold = (picked?: number) => followed({ ...field, picked }).map(({ id }) => id);
  expect([bold(0), bold(), bold(2)]).toEqual([[0], [1], []]);
});

test("the tie-break is stated only when two pieces crossed the line together", () => {
  const after = (second: number) => {
    const pieces = [
      { at: [2, 0], seat: 0 },
      { at: [second, 1], seat: null },
    ];
    const view = {
      tiles: [
        [{}, {}],
        [{}, {}],
      ],
      pieces,
      beat: 9,
      played: 8,
      log: [{ kind: "finish", piece: 0, beat: 8 }],
    } as Party;
    return tieOf({ view, seats: [{ name: "Ada" }] as PartyScene["seats"] });
  };
  expect(after(3)).toMatch(/Ada.* set off first/);
  expect(after(1)).toBeUndefined();
});
