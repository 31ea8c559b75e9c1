import { listOfNames, named } from "../../../../shell/wording";
import type { Options } from "../../types";
import { terms } from "../../words.en";
import type { Practice, Tile } from "../types";
import { moveWords } from "../words.en";

function practice({ task, verdict }: Practice, options: Options): string {
  const say = terms(options);
  const said: Record<Practice["task"], Partial<Record<NonNullable<Practice["verdict"]> | "untried", string>>> = {
    walk: {
      untried: "Try it: walk as a Robot would from this tile.",
      true: `True! Any other number is a lie, which your footprints show. ${say.throw} at liars to send them back.`,
      false: "That was a lie: the ring says 2, and the dots count your steps. Now walk as a Robot would.",
    },
    tap: {
      untried: "Try it: ignore your arrow, and touch the tile next to the other Robot.",
      true: "That was the true move: safe, but it taps nobody. Now go further, next to the other Robot.",
      false: "A false move, but nobody was next to you. Stop beside the other Robot.",
      tap: `A tap! A handshake after a false move leaves a Robot ${say.dead}. Do it away from the torches.`,
    },
    spot: {
      untried: `Try it: one of these didn’t follow the arrows in its ring. Touch it, and press ${say.throw}.`,
      miss: "That one was true: two arrows, two steps. Try the other.",
      catch: "Caught! Three arrows, but one step. You see footprints only where a torch shines.",
    },
  };
  return said[task][verdict ?? "untried"] ?? "";
}

export const w = {
  practice,
  mask: (name: string) => `Your mask: ${named(name)}. Keep it secret.`,
  card: "Every Robot obeys this:",
  follow: "Need a rest? In play, Follow makes true moves for you.",
  ready: "Ready",
  waitingFor: (names: string[]) => (names.length ? `Waiting for ${listOfNames(names)}.` : "Here we go!"),
  onPhones: "Try the practice move on your phone, and press Ready.",
  watching: "You are watching",
  example: { true: "True", false: "A lie", friend: "Sam" },
};

export const coach = {
  human: {
    first: (mask: string, tile: Tile) =>
      `You are ${named(mask)}, in the gold lane. You stand on a ${tile.steps}, so a Robot would walk ${tile.steps}. Press ${tile.steps}.`,
    lie: (tile: Tile) =>
      tile.steps < 3
        ? `All hop together, and true moves only keep you level. Now cheat: your tile says ${tile.steps}, but press 3.`
        : "A 3 is as far as anyone can go, so take it. Cheat when you stand on a 1 or a 2.",
    hunt: (options: Options) =>
      `Others cheat too. If a ring’s number doesn’t match its dots, touch that lane and press ${terms(options).throw}. Then walk on.`,
    hurry: "From now on the beat won’t wait. Choose before the bar runs out, or you stand still.",
    exposed: "Your lie shows in your footprints for two moves. Walk true, and hope that nobody looks.",
    sentBack: "Your mask is off, but you can still score: each liar that you catch gives you a point.",
    usual: "One good lie can win a dash, but the move over the line must be true. Watch the other lanes too.",
    scores: "Masks off! The first over the line wins the dash. Most points after the last dash wins.",
  },
  assassin: {
    first: (mask: string, tile: Tile) =>
      `You are ${named(mask)}, in the gold ring. Your tile says ${moveWords(tile, false)}. Touch the dashed tile to walk like a Robot.`,
    second: "Bright tiles are in an Officer’s torch, where footprints show. Walk true once more.",
    strike: (mask: string) =>
      `${named(mask)} is about to stop by the red target. Touch the target: that false move taps it.`,
    nobodyNear: "No Robot will stop within your reach in the dark. Walk true: touch the dashed tile.",
    tapped: (options: Options) =>
      `A tap! That Robot is ${terms(options).dead}, but walks on. Walk true until you can tap again.`,
    wait: "Walk true while you wait: touch the dashed tile. Or press Follow, which makes true moves for you.",
    lit: "You are in the light, so your footprints show. Walk true.",
    hurry: "The beat won’t wait now: choose before the bar runs out. Walk true until you can tap again.",
    benched: "An Officer caught you. You will be back as another Robot: look for the gold ring.",
  },
  officer: {
    first: "Touch any piece. On the beat your torch moves to it, and shows the footprints around it.",
    second:
      "A ring marks where a move began. Do the dots match its arrows, in number and direction? Touch a piece to go on.",
    ask: (options: Options) =>
      `A tapped Robot walks on as before. Pick one, and press “${terms(options).question}” to find out.`,
    hunt: (options: Options) =>
      `When footprints don’t match their arrows, touch that piece and press ${terms(options).throw}. Hitting a real Robot costs you.`,
    hurry: (options: Options) =>
      `The beat won’t wait now. Move your torch about, and press ${terms(options).throw} only when you have seen a false move.`,
    caught: "Well spotted! They will be back under another mask, so keep looking.",
  },
};
