/** Who was who, once the game is over. */
import type { SeatLabel } from "../../../shell/games";
import { nameOf } from "../lookup";
import type { Ended, Reveal } from "../types";
import { w } from "./words.en";

export type Revealed = Ended & { reveal: Reveal };

export interface Person {
  piece: number;
  /** The name that the piece went by. On real tiles it is the player's own. */
  alias: string;
  secret: Reveal["secrets"][number];
  /** A Robot in the arena has nobody behind it. */
  friend: SeatLabel | undefined;
}

export function everyone({ view, seats, reveal }: Revealed): Person[] {
  return reveal.secrets.map((secret, piece) => ({
    piece,
    alias: nameOf(view, seats, piece),
    secret,
    friend: seats[secret.seat ?? -1],
  }));
}

export function killsOf({ secrets }: Reveal, piece: number): number {
  return secrets.filter(({ killer }) => killer === piece).length;
}

export type Losses = Record<"tapped" | "hit" | "misnamed", number>;

/** Counts the Robots that aren't alive, by what came first: a tap, or an Officer's ball. */
export function lossesIn({ secrets, taps }: Reveal): Losses {
  const tapped = taps.filter(({ killed }) => killed).length;
  const lost = secrets.filter(({ role, alive }) => role === "robot" && !alive);
  return { tapped, hit: lost.length - tapped, misnamed: tapped - lost.filter(({ killer }) => killer !== null).length };
}

/** Returns why the game ended as it did, in a sentence for each heat, or two for Stealth. */
export function reasons(ended: Revealed): string[] {
  const { view, outcome, reveal } = ended;
  const { options, cast, track, alive_needed } = view.board;
  if (!track) {
    const alive = w.alive(reveal.alive, cast.robots, alive_needed, options);
    return [`${w.reason(outcome, reveal.out_of_time, options)} ${alive}`, w.losses(lossesIn(reveal), options)];
  }
  const people = everyone(ended);
  const called = ({ friend, alias, secret }: Person) =>
    secret.role === "robot" ? w.robotCalled(alias) : (friend?.name ?? alias);
  return reveal.finishers.map((heat, index) =>
    w.first(heat.flatMap((piece) => people[piece] ?? []).map(called), cast.heats > 1 ? index : null),
  );
}
