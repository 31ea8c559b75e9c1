import { expect, test, vi } from "vitest";
import { getJson, Refusal } from "../src/shell/link/api";

vi.mock("../src/shell/words.en", () => ({
  t: { refusals: { "match.no_such_seat": "Pas de place {seat} parmi {seats}.", illegal_action: "Interdit." } },
}));

const NO_SEAT = {
  code: "illegal_action",
  message: "There is no seat 9.",
  key: "match.no_such_seat",
  params: { seat: 9, seats: [0, 1] },
};

test.each([
  ["a key's sentence is filled in from the params", {}, "Pas de place 9 parmi 0, 1."],
  ["a param is put in as it is", { params: { seat: "{seats} $&", seats: 0 } }, "Pas de place {seats} $& parmi 0."],
  ["a gap with no param is left", { params: { seat: 9 } }, "Pas de place 9 parmi {seats}."],
  ["a key with no sentence falls back to the code's", { key: "match.game_over" }, "Interdit."],
  ["with neither, the server's message is shown", { key: "other", code: "other" }, "There is no seat 9."],
])("%s", (_, fields, wanted) => {
  expect(new Refusal({ ...NO_SEAT, ...fields }).message).toBe(wanted);
});

test("an HTTP error is worded by its key too, and keeps its code", async () => {
  vi.stubGlobal("fetch", async () => new Response(JSON.stringify(NO_SEAT), { status: 400 }));
  await expect(getJson("api/rooms")).rejects.toMatchObject({
    code: NO_SEAT.code,
    message: "Pas de place 9 parmi 0, 1.",
  });
});
