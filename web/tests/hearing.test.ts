/** Who hears what: the settings, each device's duty, the music's cue, and the voice. */
import { signal } from "@preact/signals";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { dutyOf } from "../src/shell/sound/duty";
import { cueFor } from "../src/shell/sound/music/cue";
import { music as lobbyMusic } from "../src/shell/sound/music/music";
import { Repeats } from "../src/shell/sound/repeats";

const phones = (count: number) =>
  Array.from({ length: count }, (_, number) => ({ id: `p${number}`, device: `p${number}`, connected: true }));
const table = (players: string[], more = {}) => ({ players, phase: "playing", paused: false, progress: null, ...more });

function frameOf(room = {}, more = {}) {
  const usual = { phase: "playing", tv: false, players: phones(3), seats: [], tables: [], grouping: null, options: {} };
  return { you: "p1", table: null, view: {}, to_act: [], room: { ...usual, ...room }, ...more };
}

describe("a device's duty", () => {
  test("a phone carries the music only if it is the room's one device", () => {
    const company = [
      { id: "bot", device: null },
      { id: "guest", device: "p0" },
    ];
    const alone = { players: [...phones(1), ...company] };
    expect(dutyOf(frameOf(alone, { you: "p0" }), false)).toMatchObject({ music: true, effects: "here" });
    expect(dutyOf(frameOf(alone, { you: null }), false).music).toBe(false);
    expect(dutyOf(frameOf({ ...alone, tv: true }, { you: "p0" }), false).music).toBe(false);
    expect(dutyOf(frameOf(), false)).toMatchObject({ music: false, effects: "here" });
  });

  test("phones leave everything to a TV", () => {
    expect(dutyOf(frameOf({ tv: true }), false)).toMatchObject({ music: false, effects: "tv" });
    expect(dutyOf(frameOf({ tv: true }, { you: null }), true)).toMatchObject({ music: true, effects: "here" });
  });

  test("in a class one phone plays for each table, and another takes over if it drops out", () => {
    const players = phones(30);
    const tables = Array.from({ length: 10 }, (_, at) => table(players.slice(3 * at, 3 * at + 3).map(({ id }) => id)));
    const playing = () =>
      players.flatMap(({ id }, at) => {
        const frame = frameOf({ tv: true, players, tables }, { you: id, table: Math.floor(at / 3) });
        return dutyOf(frame, false).effects === "here" ? [at] : [];
      });
    expect(playing()).toEqual([0, 3, 6, 9, 12, 15, 18, 21, 24, 27]);
    players[3].connected = false;
    expect(playing().slice(0, 3)).toEqual([0, 4, 6]);
  });
});

describe("the music", () => {
  const music = { isSpoken: ({ talk }) => talk === "voice" };
  const link = { online: signal(true), reference: signal(null) };
  const cue = (frame, tension = () => 0.4, ending = false, playing = undefined) =>
    cueFor({ link, frame, game: { music, tension } }, ending, playing);

  test("is the lobby's before and after a match, and the game's during it", () => {
    expect(cue(frameOf({ phase: "lobby" }))?.tune).toBe(lobbyMusic);
    expect(cue(frameOf())).toEqual({ tune: music, tension: 0.4 });
    expect(cue(frameOf({ phase: "over" }), undefined, true, music)).toEqual({ tune: music, tension: 0 });
    expect(cue(frameOf({ phase: "over" }))?.tune).toBe(lobbyMusic);
  });

  test("is silent in a pause, when the game says so, and under the ending of a silent game", () => {
    expect(cue(frameOf({ paused: true }))).toBeUndefined();
    expect(cue(frameOf(), () => null)).toBeUndefined();
    expect(cue(frameOf({ phase: "over" }), undefined, true)).toBeUndefined();
  });

  test("follows all the tables where it sees none, and is silent while any of them talks", () => {
    const tables = [table([], { phase: "over" }), table([], { progress: { done: 1, total: 2 } })];
    expect(cue(frameOf({ tables }, { view: null }))?.tension).toBe(0.75);
    const spoken = { tables, options: { talk: "voice" } };
    expect(cue(frameOf(spoken, { view: null }))).toBeUndefined();
    expect(cue(frameOf({ ...spoken, phase: "over" }))).toBeUndefined();
  });
});

test("a crowd's repeats are thinned and softened, and other news still gets through", () => {
  const repeats = new Repeats();
  const gains = Array.from({ length: 100 }, (_, at) => repeats.admit("clap", at / 100, false)).filter(Boolean);
  expect(gains).toHaveLength(8);
  expect(gains[7]).toBeLessThan(0.6);
  const others = Array.from({ length: 30 }, (_, at) => repeats.admit(`step ${at}`, 0.99, false)).filter(Boolean);
  expect(others).toHaveLength(12);
  expect(repeats.admit("won", 0.99, true)).toBe(1);
  expect(repeats.admit("clap", 3, false)).toBe(1);
});

describe("a page", () => {
  const LOCAL = { name: "Local", lang: "en-GB", localService: true, default: false };
  const CLOUD = { name: "Cloud", lang: "en-US", localService: false, default: true };
  let voices: object[];
  let said: { text: string; voice: object; onend(): void }[];
  let saved: Map<string, string>;
  const vibrate = vi.fn();

  beforeEach(() => {
    [voices, said, saved] = [[CLOUD, LOCAL], [], new Map()];
    const speechSynthesis = { getVoices: () => voices, speak: (line) => said.push(line), cancel() {} };
    vi.stubGlobal("window", { speechSynthesis });
    vi.stubGlobal("speechSynthesis", speechSynthesis);
    vi.stubGlobal("navigator", { language: "en-US", vibrate });
    vi.stubGlobal(
      "SpeechSynthesisUtterance",
      class {
        constructor(readonly text: string) {}
      },
    );
    vi.stubGlobal("localStorage", {
      getItem: (key) => saved.get(key) ?? null,
      setItem: (key, to) => saved.set(key, to),
    });
  });

  async function load(settings: Record<string, string> = {}) {
    for (const [key, value] of Object.entries(settings)) saved.set(`robotnight:${key}`, value);
    vi.resetModules();
    const page = {
      ...(await import("../src/shell/sound/settings")),
      ...(await import("../src/shell/sound/play")),
      ...(await import("../src/shell/sound/voice")),
      ...(await import("../src/shell/sound/announcer")),
    };
    page.lookForVoices();
    return page;
  }

  test("that was muted before there was a volume stays muted", async () => {
    const page = await load({ sound: "off", voice: "on" });
    page.ringWith({ kind: "news", tones: [] });
    page.announce("Hello");
    expect([page.volume.value, said, vibrate.mock.calls]).toEqual([0, [], []]);

    page.setVolume(3);
    page.ringWith({ kind: "news", tones: [] });
    page.announce("Hello");
    expect([saved.get("robotnight:sound"), said.length, vibrate.mock.calls.length]).toEqual(["on", 1, 1]);
    page.setVolume(0);
    expect(saved.get("robotnight:sound")).toBe("off");
  });

  test("keeps its volume, and ignores one that makes no sense", async () => {
    (await load()).setVolume(3);
    expect((await load()).volume.value).toBe(3);
    expect((await load({ volume: "loud" })).volume.value).toBe(7);
  });

  test("announces by itself only on a TV, and in a local voice", async () => {
    const page = await load();
    page.announce("On a phone");
    page.duty.value = dutyOf(frameOf(), true);
    page.announce("On the TV");
    expect(said).toMatchObject([{ text: "On the TV", voice: LOCAL }]);
  });

  test("waits a moment for voices that load late, and never falls back on the cloud", async () => {
    voices = [CLOUD];
    const page = await load({ voice: "on" });
    page.announce("Lost");
    vi.advanceTimersByTime(3000);
    expect([said, page.hasVoice.value]).toEqual([[], false]);
    page.announce("Heard");
    voices = [CLOUD, LOCAL];
    vi.advanceTimersByTime(1000);
    expect(said).toMatchObject([{ text: "Heard" }]);
  });

  test("lets a line finish, says only the latest after it, and recovers if the browser never says it has", async () => {
    const page = await load({ voice: "on" });
    for (const line of ["First", "Stale", "Latest"]) page.announce(line);
    expect(said).toHaveLength(1);
    said[0].onend();
    vi.advanceTimersByTime(100);
    expect(said.map(({ text }) => text)).toEqual(["First", "Latest"]);
    vi.advanceTimersByTime(10_000);
    expect(page.speaking.value).toBeNull();
  });

  test("announces nothing while other tables play the same deal", async () => {
    const page = await load({ voice: "on" });
    page.duty.value = dutyOf(frameOf({ grouping: { deal_hidden: true } }), false);
    page.announce("The Runaway is 14");
    vi.advanceTimersByTime(2000);
    expect(said).toEqual([]);
  });
});
