import type { ComponentChildren } from "preact";
import "./lineup.css";

/** A width and a height, in em. */
type Size = [number, number];

interface LineupProps {
  kind: string;
  /** Each is one list item, of the size `cell`. */
  children: ComponentChildren[];
  cell: Size;
  wide: Size;
  /** The room that there is in an ending on an upright phone. */
  tall?: Size;
  /** The most that a few items are enlarged by. */
  most?: number;
}

/** Returns the number of columns that makes the cells largest, and their scale. */
function fitted(count: number, [across, down]: Size, [width, height]: Size, most: number) {
  const ways = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(1, Math.ceil(count / rows));
    return { columns, scale: Math.min(most, width / columns / across, height / rows / down) };
  });
  return ways.reduce((best, way) => (way.scale > best.scale ? way : best));
}

/** Shows any number of figures in rows, as large as fits. */
export function Lineup({ kind, children, cell, wide, tall = wide, most = 1 }: LineupProps) {
  const [onWide, onTall] = [wide, tall].map((room) => fitted(children.length, cell, room, most));
  const style = {
    "--across": `${cell[0]}em`,
    "--down": `${cell[1]}em`,
    "--wide-em": `${onWide?.scale}em`,
    "--wide-columns": `${onWide?.columns}`,
    "--tall-em": `${onTall?.scale}em`,
    "--tall-columns": `${onTall?.columns}`,
  };
  return (
    <ul class={`lineup ${kind}`} style={style}>
      {children}
    </ul>
  );
}
