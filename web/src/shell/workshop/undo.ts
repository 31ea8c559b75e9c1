import type { Drawing } from "../games";
import { lastOf } from "../lists";
import { alike } from "./drawings";

const UNDONE_AT_MOST = 100;

export interface Undoable {
  drawing: Drawing;
  past: Drawing[];
  /** The fields that the last change touched, while another may still continue it. */
  touched?: string;
}

/**
 * Returns the history after a change. A change continues only one to the same fields, so typing a name never joins the
 * stroke before it.
 */
export function changed(now: Undoable, drawing: Drawing, continues: boolean): Undoable {
  const fields = Object.keys(drawing) as (keyof Drawing)[];
  const touched = fields.filter((field) => !alike(drawing[field], now.drawing[field])).join();
  if (!touched) return continues ? now : { drawing, past: now.past };
  const past = continues && touched === now.touched ? now.past : [...now.past, now.drawing].slice(-UNDONE_AT_MOST);
  return { drawing, past, touched };
}

export function undone({ drawing, past }: Undoable): Undoable {
  return { drawing: lastOf(past) ?? drawing, past: past.slice(0, -1) };
}
