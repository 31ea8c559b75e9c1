import { useState } from "preact/hooks";
import type { CanvasProps, Editor } from "../../../shell/games";
import { Button } from "../../../shell/ui/Button";
import { Check } from "../../../shell/ui/Check";
import { Choice } from "../../../shell/ui/Choice";
import { GridPainter } from "../../../shell/workshop/GridPainter";
import { w } from "./words.en";

type Tile = number | null;

interface Garden {
  title: string;
  rows: Tile[][];
  whole: boolean;
}

const LARGEST = 60;
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const anyDigit = () => Math.floor(Math.random() * DIGITS.length);

function laid(width: number, height: number, tile: (x: number, y: number) => Tile): Tile[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tile(x, y)));
}

function Canvas({ drawing, faults, onChange }: CanvasProps<Garden>) {
  const [brush, setBrush] = useState<Tile>(null);
  const { rows } = drawing;
  const [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
  const at = (x: number, y: number) => rows[y]?.[x] ?? null;
  const relay = (tile: (x: number, y: number) => Tile, continues = false) =>
    onChange({ ...drawing, rows: laid(width, height, tile) }, continues);
  const put = (column: number, row: number, tile: Tile, continues = false) =>
    relay((x, y) => (x === column && y === row ? tile : at(x, y)), continues);
  const renumber = (next: () => number) => relay((x, y) => (at(x, y) === null ? null : next()));

  function countUp() {
    let number = 0;
    renumber(() => ++number);
  }

  return (
    <div class="uc-editor">
      <Choice
        legend={w.brush}
        value={brush}
        choices={[
          { value: null as Tile, ...w.off },
          ...DIGITS.map((value) => ({ value, label: String(value), hint: w.digit(value) })),
        ]}
        onChange={setBrush}
      />
      <GridPainter
        label={w.garden}
        size={[width, height]}
        largest={LARGEST}
        cell={(x, y) => ({
          picture: at(x, y) !== null && <span class="uc-laid">{at(x, y)}</span>,
          words: String(at(x, y) ?? w.noTile),
          faulty: faults.includes(`rows[${y}][${x}]`),
        })}
        onPaint={(x, y, dragged) => put(x, y, brush, dragged)}
        onType={(x, y, key) => {
          const known = /^([0-9.]|Delete)$/.test(key);
          if (known) put(x, y, /[0-9]/.test(key) ? Number(key) : null);
          return known;
        }}
        onResize={(across, down, continues) => {
          const resized = laid(across, down, (x, y) => (x < width && y < height ? at(x, y) : anyDigit()));
          onChange({ ...drawing, rows: resized }, continues);
        }}
      />
      <div class="buttons">
        <Button onClick={() => renumber(anyDigit)}>{w.shuffle}</Button>
        <Button onClick={countUp}>{w.count}</Button>
      </div>
      {(drawing.whole || rows.flat().some((tile) => (tile ?? 0) > 9)) && (
        <Check checked={drawing.whole} onChange={() => onChange({ ...drawing, whole: !drawing.whole })}>
          {w.whole} <small>{w.wholeHint}</small>
        </Check>
      )}
    </div>
  );
}

export const editor: Editor<Garden> = {
  deck: "gardens",
  bots: ["rookie", "rookie"],
  Canvas,
  blank: () => ({ title: w.title, rows: laid(10, 14, anyDigit), whole: false }),
};
