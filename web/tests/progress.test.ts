import { deflate } from "pako";
import { beforeEach, describe, expect, test, vi } from "vitest";
import FIRST_FORMAT from "../../tests/samples/links/progress-1.txt?raw";
import { toBase64Url } from "../src/shell/base64";

vi.mock("../src/shell/route", () => ({ PROGRESS_LINK: "#progress=" }));

/** Opens the page afresh, on a device whose browser has stored these keys. */
async function device(stored: Record<string, string> = {}) {
  const storage = Object.create({
    getItem: (key: string) => storage[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(storage, { [key]: value }),
  });
  vi.stubGlobal("localStorage", Object.assign(storage, stored));
  vi.resetModules();
  return {
    storage,
    ...(await import("../src/shell/progress/store")),
    ...(await import("../src/shell/progress/days")),
    ...(await import("../src/shell/progress/link")),
  };
}

function linkHolding(packed: unknown): string {
  return `#progress=${toBase64Url(deflate(JSON.stringify(packed)))}`;
}

describe("what a device keeps", () => {
  test("the ticks of version 0.1 count, and stay where they are", async () => {
    const ticks = { "robotnight:sneak:beaten:tall-grass": "yes", "robotnight:learned:undercover": "yes" };
    const { best, reach, storage } = await device(ticks);
    expect([best("sneak-in-the-grass", "level:tall-grass"), best("undercover", "learned")]).toEqual([1, 1]);
    reach("sneak-in-the-grass", "level:tall-grass", 3);
    expect(storage).toMatchObject(ticks);
    expect((await device({ ...storage })).best("sneak-in-the-grass", "level:tall-grass")).toBe(3);
  });

  test("the days solved are those of one game, late or not", async () => {
    const { daysSolved, keepDay } = await device();
    keepDay("game", "2027-03-01", { solved: true, lines: [] }, new Date(2027, 2, 1, 12));
    keepDay("game", "2027-02-01", { solved: true, lines: [] }, new Date(2027, 2, 1, 12));
    keepDay("game", "2027-02-02", { solved: false, gaveAway: true, lines: [] });
    keepDay("other", "2027-02-03", { solved: true, lines: [] });
    expect(daysSolved("game")).toBe(2);
  });

  test("a worse result lowers nothing", async () => {
    const { best, reach } = await device();
    reach("game", "stars", 3);
    reach("game", "stars", 1);
    expect(best("game", "stars")).toBe(3);
  });

  test("what another tab has written is not lost", async () => {
    const { best, reach, storage } = await device();
    storage["robotnight:progress"] = '{"game/theirs":2}';
    reach("game", "ours", 1);
    expect([best("game", "theirs"), best("game", "ours")]).toEqual([2, 1]);
  });

  test.each(["{", "null", '"text"', '{"game/stars":"many"}'])("storage that holds %s is passed over", async (text) => {
    const { facts } = await device({ "robotnight:progress": text, "robotnight:learned:game": "yes" });
    expect(facts.value).toEqual({ "game/learned": 1 });
  });
});

describe("a link", () => {
  test("merges both ways: counts add up once, and the better result stands", async () => {
    const phone = await device({ "robotnight:device": "phone" });
    phone.addFacts({ "game/a": 3, "game/b": 1, "game/day:2027-02-28": 4, "game/day:2027-03-02": 1 });
    phone.countOne("game", "stamps");
    phone.countOne("game", "stamps");
    const link = `Here: http://party.test/${phone.progressPath(phone.facts.value)}. Enjoy!`;

    const tablet = await device({ "robotnight:device": "tablet" });
    tablet.addFacts({ "game/b": 2, "game/c": 1 });
    tablet.countOne("game", "stamps");
    for (const _ of ["first", "again"]) tablet.addFacts(tablet.progressIn(link) ?? {});
    expect(["a", "b", "c"].map((fact) => tablet.best("game", fact))).toEqual([3, 2, 1]);
    expect(["02-28", "03-01", "03-02"].map((day) => tablet.markOf("game", `2027-${day}`))).toEqual([4, 0, 1]);
    expect(tablet.count("game", "stamps")).toBe(3);
  });

  test("of the first format opens", async () => {
    const { progressIn } = await device();
    expect(progressIn(FIRST_FORMAT)).toEqual({
      "sneak-in-the-grass/level:tall-grass": 3,
      "inhuman-conditions/right@k3x9a": 7,
      "runaway-robot/day:2027-03-01": 4,
      "runaway-robot/day:2027-03-03": 2,
    });
  });

  test.each(["\n", "\r\n", " ", "\n> "])("that mail has broken into lines with %j opens", async (lineEnd) => {
    const { progressIn } = await device();
    const wrapped = FIRST_FORMAT.trim().replace(/.{60}/g, `$&${lineEnd}`);
    expect(progressIn(`${wrapped} See you`)).toHaveProperty(["inhuman-conditions/right@k3x9a"], 7);
  });

  test("that is cut short or has a letter changed gives nothing else", async () => {
    const { progressIn, progressPath } = await device();
    const facts = { "game/level:one": 3, "game/level:two": 2, "game/day:2027-03-01": 4 };
    const link = progressPath(facts);
    for (let at = "#progress=".length; at < link.length; at++) {
      expect(progressIn(link.slice(0, at))).toBeNull();
      const changed = link.slice(0, at) + (link[at] === "x" ? "B" : "x") + link.slice(at + 1);
      expect([null, facts]).toContainEqual(progressIn(changed));
    }
  });

  test.each([
    { version: 2, facts: {}, days: {} },
    { version: 1, facts: { "game/a": "3" }, days: {} },
    { version: 1, facts: { "game/a": -1 }, days: {} },
    { version: 1, facts: { "game/day:2027-99-99": 1 }, days: {} },
    { version: 1, facts: { nothing: 1 }, days: {} },
    { version: 1, facts: {}, days: { game: ["soon", "4"] } },
    { version: 1, facts: {}, days: { game: ["2027-03-01", "49"] } },
    { version: 1, facts: {}, days: { game: ["2027-03-01", "4".repeat(50_000)] } },
  ])("with unsound contents is refused whole (%#)", async (packed) => {
    expect((await device()).progressIn(linkHolding(packed))).toBeNull();
  });

  test("for ten years of two puzzles a day still fits a QR code", async () => {
    const { daysAfter, progressIn, progressPath } = await device();
    let chance = 1;
    const facts = Object.fromEntries(
      Array.from({ length: 7300 }, (_, at) => {
        chance = (chance * 48271) % 2147483647;
        return [`game-${at % 2}/day:${daysAfter("2027-01-01", at >> 1)}`, chance % 5 ? 4 : 1 + (chance % 3)];
      }),
    );
    const link = progressPath(facts);
    expect(link.length).toBeLessThan(2800);
    expect(progressIn(link)).toEqual(facts);
  });
});

describe("a streak", () => {
  let here: Awaited<ReturnType<typeof device>>;
  beforeEach(async () => {
    here = await device();
  });
  const [solved, lost, shown] = [{ solved: true }, { solved: false }, { solved: false, gaveAway: true }];
  const play = (day: string, result: { solved: boolean }, when = `${day}T12:00`) =>
    here.keepDay("game", day, { ...result, lines: [] }, new Date(when));

  test("runs over the end of a month, waits for today, and ends with a missed day", () => {
    for (const day of ["2028-02-28", "2028-02-29", "2028-03-01"]) play(day, solved);
    expect(["03-01", "03-02", "03-03"].map((day) => here.streak("game", `2028-${day}`))).toEqual([3, 3, 0]);
  });

  test("allows another try, unless the answer has been shown", () => {
    for (const result of [lost, solved]) play("2027-03-01", result);
    expect(here.streak("game", "2027-03-01")).toBe(1);
    for (const result of [shown, solved, solved]) play("2027-03-02", result);
    expect([here.isSolved("game", "2027-03-02"), here.streak("game", "2027-03-02")]).toEqual([true, 0]);
  });

  test("takes a puzzle that was finished just after midnight, and no later one", () => {
    play("2027-03-01", solved, "2027-03-02T00:20");
    play("2027-02-28", solved, "2027-03-01T09:00");
    expect(here.streak("game", "2027-03-02")).toBe(1);
  });
});
