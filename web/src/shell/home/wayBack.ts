/** The first page's way back to the last room. Someone who plays alone knows it by its game, and never saw its code. */
import { cardOf } from "../games";
import { recall, remember } from "../preferences";
import { type InRoom, isAlone } from "../room";
import { t } from "../words.en";

const KEY = "alone-in";

export function keepWayBack({ link, frame: { room }, game }: InRoom): void {
  if (recall("room") !== room.code) return;
  const alone = isAlone(room) && room.phase !== "lobby";
  const title = alone && (game.opening?.(room.options, link.reference.value, room).title ?? cardOf(room.game)?.title);
  remember(KEY, title ? `${room.code} ${title}` : null);
}

export function wayBackTo(code: string): string {
  const kept = recall(KEY);
  return kept?.startsWith(`${code} `) ? t.home.resume(kept.slice(code.length + 1)) : t.home.rejoin(code);
}
