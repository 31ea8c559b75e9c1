import { betOf, nameOf } from "../lookup";
import type { Playing } from "../types";
import { w } from "../words.en";

/** Returns what a watcher is to do, or how their bet stands. */
export function jobOf(props: Playing): string {
  const { view, seats } = props;
  const { options, track } = view.board;
  const [bet, sought] = [betOf(props), track ? ("human" as const) : ("assassin" as const)];
  if (bet === null) return w.watcher.job(sought, options);
  const [name, role] = [nameOf(view, seats, bet), view.pieces[bet]?.role];
  if (!role) return w.watcher.yours(name, sought, options);
  return role === sought ? w.watcher.won(name, role, options) : w.watcher.lost(name);
}
