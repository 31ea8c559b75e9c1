import { useEffect, useRef, useState } from "preact/hooks";
import type { Playing } from "../types";
import { w } from "../words.en";

const SAVE_AFTER_MS = 400;
const LONGEST = 2000;

interface NotesProps {
  label: string;
  saved: string | undefined;
  onSave(text: string | null): void;
}

/** Shows a field that saves itself when the typing pauses, and when it goes away. */
export function Notes({ label, saved, onSave }: NotesProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const unsaved = useRef<string | null>(null);
  function save() {
    if (unsaved.current !== null) onSave(unsaved.current || null);
    unsaved.current = null;
  }
  useEffect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => save, []);
  return (
    <label class="ic-notes">
      <span class="ic-label">{label}</span>
      <textarea
        dir="auto"
        rows={3}
        maxLength={LONGEST}
        value={draft ?? saved ?? ""}
        onBlur={save}
        onInput={({ currentTarget }) => {
          unsaved.current = currentTarget.value;
          setDraft(currentTarget.value);
        }}
      />
    </label>
  );
}

export function OwnNotes({ notes, note }: Playing) {
  return <Notes label={w.form.notes} saved={notes.notes} onSave={(text) => note("notes", text)} />;
}
