import { useEffect, useReducer, useRef } from "preact/hooks";
import type { Drawing, Editor } from "../games";
import { alike, discard, type Kept, keep, keptDrawings, lastOpened } from "./drawings";
import { changed, type Undoable, undone } from "./undo";

/** What can be undone outlasts a test play, and a look at another drawing. */
const histories = new Map<string, Undoable>();

export type Drawings = ReturnType<typeof useDrawings>;

/** Returns the drawings that this browser keeps for a game, and the one that is open. Each change is stored at once. */
export function useDrawings(game: string, editor: Editor<Drawing>) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const latest = () => lastOpened(game) ?? keep(game, editor.blank());
  const opened = useRef<Kept | undefined>(undefined);
  opened.current ??= latest();
  const all = keptDrawings(game);
  const { id, drawing } = all.find((each) => each.id === opened.current?.id) ?? opened.current;
  useEffect(() => {
    const anotherTabDrew = () => redraw();
    addEventListener("storage", anotherTabDrew);
    return () => removeEventListener("storage", anotherTabDrew);
  }, []);

  const key = `${game}:${id}`;
  histories.set(key, caughtUp(histories.get(key), drawing));
  const history = () => histories.get(key) as Undoable;

  function open(kept: { id?: string; drawing: Drawing }) {
    opened.current = keep(game, kept.drawing, kept.id);
    redraw();
  }
  function store(next: Undoable) {
    histories.set(key, next);
    open({ id, drawing: next.drawing });
  }

  return {
    all,
    id,
    drawing,
    /** Opens a drawing. One without an id is kept as a new drawing. */
    open,
    change: (next: Drawing, continues = false) => store(changed(history(), next, continues)),
    undo: history().past.length ? () => store(undone(history())) : undefined,
    remove() {
      discard(game, id);
      open(latest());
    },
  };
}

/** Returns the history with what another tab has drawn as one more change. */
function caughtUp(history: Undoable | undefined, drawing: Drawing): Undoable {
  if (!history) return { drawing, past: [] };
  return alike(history.drawing, drawing) ? history : changed(history, drawing, false);
}
