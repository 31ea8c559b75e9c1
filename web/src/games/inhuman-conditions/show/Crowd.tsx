import type { ComponentChildren } from "preact";
import { Mugshot, type MugshotProps } from "../art/Mugshot";

export type Size = [width: number, height: number];

/** Returns the arrangement in which so many cells are largest within a box. All sizes are in em. */
function arranged(count: number, cell: Size, box: Size, largest: number) {
  let best = { columns: 1, scale: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const scale = Math.min(largest, box[0] / (columns * cell[0]), box[1] / (rows * cell[1]));
    if (scale > best.scale) best = { columns, scale };
  }
  return best;
}

interface CrowdProps {
  cell: Size;
  /** The room that it has, and the room that it has on a phone that is held upright. */
  wide?: Size;
  tall?: Size;
  largest?: number;
  children: ComponentChildren[];
}

/** Lays out any number of people, as large as they fit. */
export function Crowd({ cell, wide = [34, 14], tall = [18, 22], largest = 1.7, children }: CrowdProps) {
  const [across, upright] = [wide, tall].map((box) => arranged(children.length, cell, box, largest));
  const style = {
    "--cell": `${cell[0]}em`,
    "--wide-scale": across?.scale,
    "--wide-columns": across?.columns,
    "--tall-scale": upright?.scale,
    "--tall-columns": upright?.columns,
  };
  return (
    <div class="ic-crowd" style={style}>
      {children}
    </div>
  );
}

/** The cell of a `Member` with nothing under its name. */
export const MEMBER: Size = [6, 6.8];

/** Shows one of a crowd: a mugshot and a name. */
export function Member({ children, dim, ...shot }: MugshotProps & { dim?: boolean; children?: ComponentChildren }) {
  return (
    <div class={`ic-member ${dim ? "dim" : ""}`}>
      <Mugshot {...shot} />
      <bdi class="ic-name">{shot.of.name}</bdi>
      {children}
    </div>
  );
}
