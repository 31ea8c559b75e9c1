import { expect, test } from "vitest";
import { patched } from "../src/shell/link/patch";

test.each([
  ["a number replaces a value", { a: 1 }, 2, 2],
  ["null replaces a value", { a: 1 }, null, null],
  ["a list replaces a list whole", [1, 2, 3], [4], [4]],
  ["an object under = replaces an object whole", { a: 1, b: 2 }, { "=": { c: 3 } }, { c: 3 }],
  ["an object under = replaces null", { a: null }, { a: { "=": { b: 1 } } }, { a: { b: 1 } }],
  ["an object changes only its own keys", { a: 1, b: { c: 2, d: 3 } }, { b: { c: 0 } }, { a: 1, b: { c: 0, d: 3 } }],
  ["an empty object changes nothing", [{ a: 1 }], {}, [{ a: 1 }]],
  ["an index patches an item", [{ a: 1 }, { a: 2, b: 3 }], { 1: { a: 4 } }, [{ a: 1 }, { a: 4, b: 3 }]],
  ["an index past the end adds an item", [{ a: 1 }], { 1: { "=": { a: 2 } } }, [{ a: 1 }, { a: 2 }]],
  ["drop takes items off the front", [1, 2, 3], { drop: 2 }, [3]],
  ["length cuts a list", [1, 2, 3], { length: 1 }, [1]],
  ["a length of 0 empties a list", [1, 2], { length: 0 }, []],
  ["length and indexes count from what drop leaves", [1, 2, 3, 4], { drop: 1, length: 2, 1: 9 }, [2, 9]],
  ["drop and length are plain keys of an object", { drop: 1, length: 2 }, { length: 5 }, { drop: 1, length: 5 }],
])("%s", (_, old, patch, wanted) => {
  expect(patched(old, patch)).toStrictEqual(wanted);
});

test("the old value is left as it was, and shares what has not changed", () => {
  const old = { board: { width: 3 }, pieces: [{ at: 1 }, { at: 2 }] };
  const before = JSON.stringify(old);
  const fresh = patched(old, { pieces: { 1: { at: 5 } } });
  expect(JSON.stringify(old)).toBe(before);
  expect(fresh.board).toBe(old.board);
  expect(fresh.pieces[0]).toBe(old.pieces[0]);
});
