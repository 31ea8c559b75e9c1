import { expect, test, vi } from "vitest";
import { keepUnanswered, keptUnanswered, withId } from "../src/shell/link/outbox";
import { stored } from "./browser";

const hello = () => withId({ type: "chat", text: "Hello" });

test("each frame gets an id of its own", () => {
  expect(new Set(Array.from({ length: 100 }, () => hello().id)).size).toBe(100);
});

test("frames are kept in order, for their token alone, under the key that released pages use", () => {
  const frames = [hello(), hello()];
  keepUnanswered("ada", frames);
  expect(keptUnanswered("ada")).toEqual(frames);
  expect(keptUnanswered("ben")).toEqual([]);
  expect([...stored.keys()]).toEqual(["robotnight:outbox:ada"]);
});

test("an empty outbox leaves nothing in storage", () => {
  keepUnanswered("ada", [hello()]);
  keepUnanswered("ada", []);
  expect(stored.size).toBe(0);
});

test("a damaged outbox counts as empty", () => {
  stored.set("robotnight:outbox:ada", "[{");
  expect(keptUnanswered("ada")).toEqual([]);
});

test("where the browser refuses storage, frames are kept in memory", () => {
  vi.stubGlobal("sessionStorage", undefined);
  const frames = [hello()];
  keepUnanswered("cy", frames);
  expect(keptUnanswered("cy")).toEqual(frames);
});
