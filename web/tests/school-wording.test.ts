import { expect, test } from "vitest";
import { words as start } from "../src/shell/evening/start.en";
import { words as evening } from "../src/shell/evening/words.en";
import { words as tv } from "../src/shell/tv/words.en";
import { schoolWording } from "../src/shell/wording";
import { t } from "../src/shell/words.en";

const SAMPLES = [0, 1, 5, "Ada", ["Ada"], ["Ada", "Ben"]];

/** Returns every sentence in some words. A function is tried with each pair of samples that it can take. */
function sentences(words: unknown): string[] {
  if (typeof words === "string") return [words];
  if (typeof words !== "function") return Object.values(words ?? {}).flatMap(sentences);
  return SAMPLES.flatMap((first) =>
    SAMPLES.flatMap((second) => {
      try {
        return sentences(words(first, second));
      } catch {
        return [];
      }
    }),
  );
}

function ofTheEvening(school: boolean): string[] {
  schoolWording.value = school;
  return sentences([start, evening, tv, t.end, t.goodNight]).filter((each) =>
    /\b(evening|tonight|(?<!robot.)night)\b/i.test(each),
  );
}

test("a party is told of its evening, and a class never is", () => {
  expect(ofTheEvening(false)).toEqual(expect.arrayContaining(["Plan our evening", "Tonight’s tally"]));
  expect(ofTheEvening(true)).toEqual([]);
});
