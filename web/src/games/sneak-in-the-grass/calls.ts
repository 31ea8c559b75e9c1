import type { Ended } from "./types";

/** Returns the round that a watcher's call names as the last, if it names one. The other calls are `home` and `lost`. */
export function roundIn(call: string): number | undefined {
  return call.startsWith("round-") ? Number(call.slice("round-".length)) : undefined;
}

export function cameTrue(call: string, { view, outcome }: Ended): boolean {
  return call === (outcome.winners.length ? "home" : "lost") || roundIn(call) === view.round;
}
