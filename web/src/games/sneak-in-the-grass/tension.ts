import type { Scene, Spot } from "./types";

const LAST_ROUNDS = 5;

const apart = ([x = 0, y = 0]: Spot, [toX = 0, toY = 0]: Spot) => Math.abs(x - toX) + Math.abs(y - toY);

/** The music tightens as the warhead nears home, during a hunt, and as the rounds run out. */
export function tension({ view }: Scene): number {
  const carrier = view.players[view.carrier ?? -1];
  const homeward = carrier ? 0.5 + 1 / Math.max(2, apart(carrier.at, carrier.origin)) : 0.1;
  const hunted = view.robots.some(({ active, hunting }) => active && hunting !== null) ? 0.85 : 0;
  const roundsLeft = (view.options.max_rounds ?? Number.POSITIVE_INFINITY) - view.round;
  return Math.min(1, Math.max(homeward, hunted, 1 - roundsLeft / LAST_ROUNDS));
}
