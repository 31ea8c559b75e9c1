import { useEffect, useRef, useState } from "preact/hooks";
import { listenUntil } from "../../shell/listen";
import { Grid, type GridProps } from "./Grid";
import { describe } from "./lookup";
import type { Playing, Scene } from "./types";
import { w } from "./words.en";

const NOTES_LENGTH = 2000;
const SAVE_AFTER_MS = 400;

export function Board(props: Scene & Pick<GridProps, "marks" | "picking">) {
  const { view, marks, picking } = props;
  return (
    <div class={`rr-board ${picking ? "rr-picking" : ""}`}>
      <h2>
        {w.board.title} <small>{view.seat === null ? w.board.public : marks ? w.board.private : w.board.theirs}</small>
      </h2>
      <Grid {...props} allowed={view.hints?.runaway} />
      {marks && !picking && <p class="hint">{view.hints ? w.board.helpWithHints : w.board.help}</p>}
    </div>
  );
}

export function Notes({ notes, note }: Playing) {
  // A draft shows while it is being typed. Otherwise the seat's notes do, which a teammate may have changed.
  const [draft, setDraft] = useState<string | null>(null);
  const unsaved = useRef<(() => void) | null>(null);

  function save() {
    unsaved.current?.();
    unsaved.current = null;
  }
  function type(text: string) {
    setDraft(text);
    unsaved.current = () => {
      note("text", text || null);
      setDraft(null);
    };
  }
  useEffect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => {
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["pagehide", "visibilitychange"], save);
    return () => {
      listening.abort();
      save();
    };
  }, []);

  return (
    <textarea
      aria-label={w.board.notes}
      placeholder={w.board.notes}
      dir="auto"
      rows={2}
      maxLength={NOTES_LENGTH}
      value={draft ?? notes.text ?? ""}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={save}
    />
  );
}

export function Log(props: Scene) {
  const { log } = props.view;
  return (
    <section class="panel rr-log">
      <h2>{w.log.title}</h2>
      {log.length === 0 && <p class="hint">{w.log.empty}</p>}
      <ol reversed>{log.map((move, index) => <li key={index}>{describe(props, move)}</li>).reverse()}</ol>
    </section>
  );
}
