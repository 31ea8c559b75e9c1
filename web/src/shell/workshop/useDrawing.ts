import { useEffect, useState } from "preact/hooks";
import type { Drawing, Editor } from "../games";
import { recall, remember } from "../preferences";

const UNDONE_AT_MOST = 100;

/** The drawing, with its past. One that came in a link goes on top, so that Undo brings back the reader's own. */
export function useDrawing(game: string, editor: Editor<Drawing>, brought: Drawing | null) {
  const key = `drawing:${game}`;
  const [past, setPast] = useState<Drawing[]>(() => [kept(key) ?? editor.blank(), ...(brought ? [brought] : [])]);
  const drawing = past.at(-1) as Drawing;
  // Merely opening a friend's link doesn't write over it.
  useEffect(() => void (drawing === brought || remember(key, JSON.stringify(drawing))), [drawing]);
  return {
    drawing,
    /** A change that `continues` the last is undone with it. */
    change: (next: Drawing, continues = false) =>
      setPast((all) => [...all.slice(-UNDONE_AT_MOST, continues && all.length > 1 ? -1 : undefined), next]),
    undo: past.length > 1 ? () => setPast(past.slice(0, -1)) : undefined,
  };
}

function kept(key: string): Drawing | null {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}
