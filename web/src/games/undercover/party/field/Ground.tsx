import { useMemo } from "preact/hooks";
import { WAYS } from "../lookup";
import type { Spot, Tile } from "../types";
import { boxOf, columnsOf, middleOf, type Sized } from "./layout";

/** Returns the path of a tile's arrows, one for each step. */
function arrows({ facing, steps }: Tile, [x, y]: Spot): string {
  const [dx, dy] = WAYS[facing];
  const point = (along: number, aside: number) => `${x + dx * along - dy * aside} ${y + dy * along + dx * aside}`;
  return Array.from({ length: steps }, (_, step) => {
    const tip = (step - (steps - 1) / 2) * 21 + 8;
    return `M${point(tip - 16, -17)}L${point(tip, 0)}L${point(tip - 16, 17)}`;
  }).join("");
}

/** Draws what a tile says, as part of a larger SVG: a number in a race, and otherwise arrows. */
export function Sign({ tile, race, at }: { tile: Tile; race: boolean; at: Spot }) {
  return race ? (
    <text x={at[0]} y={at[1] + 21}>
      {tile.steps}
    </text>
  ) : (
    <path class="up-arrows" d={arrows(tile, at)} />
  );
}

/** Shows one tile by itself, 1em square. */
export function LoneTile({ tile, race }: { tile: Tile; race: boolean }) {
  return (
    <svg class="up-tile" viewBox={race ? "12 12 76 76" : "4 4 92 92"} aria-hidden="true">
      <Sign tile={tile} race={race} at={[50, 50]} />
    </svg>
  );
}

const spotsOf = ({ tiles }: Sized) => tiles.flatMap((row, y) => row.map((tile, x) => ({ tile, at: [x, y] as Spot })));

/** Shows the tiles' shades, and the finish line. */
export function Ground(field: Sized) {
  const { tiles, ratio, race, finish } = field;
  return useMemo(() => {
    const [width, gap] = [ratio * 100, race ? 5 : 2];
    const square = ([x, y]: Spot) => `M${x * width + 1.5} ${y * 100 + gap}h${width - 3}v${100 - 2 * gap}h${3 - width}z`;
    const shade = (steps: number) => spotsOf(field).flatMap(({ tile, at }) => (tile.steps === steps ? square(at) : []));
    const line = (columnsOf(field) - 1) * width;
    const checks = Array.from(
      { length: tiles.length * 4 },
      (_, row) => `M${line + (row % 2) * 25} ${row * 25}h25v25h-25z`,
    );
    return (
      <svg class="up-layer" viewBox={boxOf(field)} aria-hidden="true">
        {[1, 2, 3].map((steps) => (
          <path key={steps} class={`up-shade-${steps}`} d={shade(steps).join("")} />
        ))}
        {finish && <path fill="#fff" d={`M${line} 0h50v${tiles.length * 100}h-50z`} />}
        {finish && <path fill="#1d1840" d={checks.join("")} />}
      </svg>
    );
  }, [tiles, ratio, finish]);
}

/** Shows what every tile says. It lies over the torches' light. */
export function Signs(field: Sized) {
  const { tiles, ratio, race, finish } = field;
  return useMemo(
    () => (
      <svg class="up-layer up-signs" viewBox={boxOf(field)} aria-hidden="true">
        {spotsOf(field).map(({ tile, at }) => (
          <Sign key={at.join()} tile={tile} race={race} at={middleOf(at, ratio)} />
        ))}
      </svg>
    ),
    [tiles, ratio, finish],
  );
}
