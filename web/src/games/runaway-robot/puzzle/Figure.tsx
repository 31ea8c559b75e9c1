import { lastOf } from "../../../shell/lists";
import type { Scene } from "../types";
import { Missing } from "./Missing";
import { cluesAfter, cluesOf, lightOf, notesAfter } from "./steps";
import { Tiles } from "./Tiles";
import type { Reason, With } from "./types";

interface FigureProps extends With<Pick<Scene, "view" | "reference">> {
  /** The steps that have been taken. */
  steps: Reason[];
  /** Whether the tiles of the last of them are lit. */
  lit?: boolean;
}

/** Shows a puzzle to look at only, as some steps leave it. */
export function Figure({ view, reference, puzzle, steps, lit = true }: FigureProps) {
  const notes = notesAfter(view, steps);
  const last = lastOf(steps);
  const runaway = view.reveal && last?.type === "leftover" ? [view.reveal.runaway] : [];
  return (
    <>
      <Tiles
        reference={reference}
        sizes={view.rows.map(({ length }) => length)}
        clues={view.reveal ? cluesAfter(view, steps) : cluesOf(view)}
        notes={notes}
        light={lightOf(lit ? last : undefined)}
      />
      <Missing
        reference={reference}
        missing={puzzle.missing}
        notes={notes}
        crossedOut={steps.flatMap((step) => (step.type === "grouped" ? step.numbers : []))}
        picked={lit && last?.type === "doubt" ? last.suspects : runaway}
      />
    </>
  );
}
