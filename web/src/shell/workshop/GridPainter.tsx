import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/Stepper";
import { w } from "./words.en";

interface GridPainterProps {
  label: string;
  size: [number, number];
  largest: number;
  cell(x: number, y: number): { picture: ComponentChildren; words: string; faulty: boolean };
  /** Handles a tap on a tile. `dragged` is true for each tile after the first of one stroke of a mouse. */
  onPaint(x: number, y: number, dragged: boolean): void;
  /** Handles a key typed on a tile, and returns whether it meant something. The focus then moves on. */
  onType?(x: number, y: number, key: string): boolean;
  onResize(width: number, height: number, continues: boolean): void;
}

const ACROSS_A_PHONE = 7;
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Returns what a key types, and then the digit that is printed on it, which a French keyboard gives only with Shift.
 */
function meaningsOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string[] {
  if (ctrlKey || metaKey || altKey) return [];
  return code.startsWith("Digit") ? [key, code.slice(-1)] : [key];
}

/** Shows tiles to tap. A finger scrolls it, a mouse can drag across it, and the arrow keys walk it. */
export function GridPainter({
  label,
  size: [width, height],
  largest,
  cell,
  onPaint,
  onType,
  onResize,
}: GridPainterProps) {
  const [whole, setWhole] = useState(false);
  const [focus, setFocus] = useState(0);
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroking = useRef(false);

  function moveFocus(place: number) {
    grid.current?.querySelectorAll("button")[place]?.focus();
  }

  return (
    <>
      {width > ACROSS_A_PHONE && (
        <Button icon="lens" kind="quiet" onClick={() => setWhole(!whole)}>
          {whole ? w.editor.close : w.editor.whole(width, height)}
        </Button>
      )}
      <div class="painter-frame">
        <fieldset ref={grid} class={`painter ${whole ? "whole" : ""}`} aria-label={label} style={{ "--across": width }}>
          {Array.from({ length: width * height }, (_, place) => {
            const [x, y] = [place % width, Math.floor(place / width)];
            const { picture, words, faulty } = cell(x, y);
            return (
              <button
                key={place}
                type="button"
                class={faulty ? "faulty" : ""}
                aria-label={w.editor.tile(x + 1, y + 1, words)}
                tabIndex={place === Math.min(focus, width * height - 1) ? 0 : -1}
                onFocus={() => setFocus(place)}
                onPointerDown={({ pointerType, button }) => {
                  stroking.current = pointerType === "mouse" && button === 0;
                  if (stroking.current) onPaint(x, y, false);
                }}
                onPointerEnter={({ buttons }) => {
                  stroking.current &&= buttons === 1;
                  if (stroking.current) onPaint(x, y, true);
                }}
                onClick={({ detail }) => (stroking.current && detail > 0) || onPaint(x, y, false)}
                onKeyDown={(event) => {
                  const step = STEPS[event.key];
                  const typed = !step && meaningsOf(event).some((key) => onType?.(x, y, key));
                  if (step || typed) event.preventDefault();
                  if (step || typed) moveFocus(step ? place + step[0] + step[1] * width : place + 1);
                }}
              >
                {picture}
              </button>
            );
          })}
        </fieldset>
      </div>
      <Stepper
        label={w.editor.across}
        value={width}
        least={2}
        most={largest}
        onChange={(to, continues) => onResize(to, height, continues)}
      />
      <Stepper
        label={w.editor.down}
        value={height}
        least={2}
        most={largest}
        onChange={(to, continues) => onResize(width, to, continues)}
      />
    </>
  );
}
