/** The drawings that this browser keeps. Each has a key of its own, so tabs that draw different ones lose nothing. */

import type { Drawing } from "../games";
import { lastOf } from "../lists";
import { recall, remember } from "../preferences";

export interface Kept {
  id: string;
  drawing: Drawing;
}

/** A browser that has no list may still have one drawing, under the game's name alone. */
const UNLISTED = "";

const keyOf = (game: string, id: string) => `drawing:${game}${id && `:${id}`}`;

function read<T>(key: string): T | null {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns the drawings that this browser keeps for a game, oldest first. */
export function keptDrawings(game: string): Kept[] {
  return (read<string[]>(`drawings:${game}`) ?? [UNLISTED]).flatMap((id) => {
    const drawing = read<Drawing>(keyOf(game, id));
    return drawing ? [{ id, drawing }] : [];
  });
}

/** Stores a drawing, and makes it the one that the editor opens on. Without an id, it is a new one. */
export function keep(game: string, drawing: Drawing, id = crypto.getRandomValues(new Uint32Array(2)).join("-")): Kept {
  const ids = keptDrawings(game).map((each) => each.id);
  remember(keyOf(game, id), JSON.stringify(drawing));
  remember(`drawings:${game}`, JSON.stringify([...new Set([...ids, id])]));
  remember(`editing:${game}`, id);
  return { id, drawing };
}

/** Like `keep`, but a link that is opened twice gives one drawing. */
export function keepOnce(game: string, drawing: Drawing): Kept {
  return keep(game, drawing, keptDrawings(game).find((each) => alike(each.drawing, drawing))?.id);
}

export function discard(game: string, id: string): void {
  remember(keyOf(game, id), null);
}

export function lastOpened(game: string): Kept | undefined {
  const all = keptDrawings(game);
  return all.find(({ id }) => id === recall(`editing:${game}`)) ?? lastOf(all);
}

/** Compares two values of JSON, whatever the order of their keys. */
export function alike(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => alike(Reflect.get(one, key), Reflect.get(other, key)));
}
