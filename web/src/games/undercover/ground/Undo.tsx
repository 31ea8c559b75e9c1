import { Button } from "../../../shell/ui/Button";
import { useTicking } from "../../../shell/ui/useTicking";
import { nameOf } from "../lookup";
import type { Ground, Playing } from "../types";
import { w } from "./words.en";

/** Repeats the latest report while it can be taken back. It makes no sound, since nobody else may know of it. */
export function Undo({ view, seats, act, now, onUndone }: Playing<Ground> & { onUndone?(): void }) {
  useTicking();
  const pending = view.me?.pending;
  if (!pending) return null;
  const { report, due } = pending;
  const name = "piece" in report ? nameOf(view, seats, report.piece) : "";
  const seconds = Math.max(1, Math.ceil((due * view.board.tick_ms - (now?.() ?? 0)) / 1000));
  return (
    <div class="uc-undo">
      <p role="status">{w.youSaid(report, name, view.board.options)}</p>
      <Button onClick={async () => (await act({ type: "undo" })) && onUndone?.()}>
        {w.undo} <span aria-hidden="true">({seconds})</span>
      </Button>
    </div>
  );
}
