/** The roof on which the TV's lobby takes place. */
import { GOLD, INK } from "../../robots/paint";

/** The heights of the city's towers, from left to right. */
const TOWERS = [62, 96, 48, 78, 118, 58, 86, 40, 70, 104, 54, 82, 44, 112, 66, 90, 50, 100, 72, 56];

function City() {
  return (
    <svg class="roof-city" viewBox="0 0 1000 130" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path
        d={`M-25 130${TOWERS.map((_, at) => `V${115 - (TOWERS[(at + 7) % 20] ?? 0)}h53`).join("")}V130z`}
        fill="#3b2d8c"
      />
      <path d={`M0 130${TOWERS.map((height) => `V${140 - height}h46V130h4`).join("")}z`} fill="#231b5c" />
      {TOWERS.map((height, at) => (
        <path
          key={at}
          d={[11, 23, 35]
            .map((x, column) => `M${at * 50 + x} ${148 - height + 13 * ((at + column * column) % 3)}V122`)
            .join("")}
          stroke={GOLD}
          stroke-opacity=".5"
          stroke-width="5"
          stroke-dasharray={at % 2 ? "6 20 6 7" : "6 33"}
        />
      ))}
    </svg>
  );
}

const TILE_COLOURS = ["#5b3de8", "#4a33b8", "#8446d6", "#4a33b8", "#3f63d8", "#4a33b8", "#a347b8"];
const TILE_ROWS = [0, 13, 30, 52, 78, 110];

function Tiles() {
  const corner = (column: number, y: number) => `${500 + (column - 8) * (64 + 0.42 * y)} ${y}`;
  return (
    <svg class="roof-tiles" viewBox="0 0 1000 110" preserveAspectRatio="none" aria-hidden="true">
      {TILE_ROWS.slice(1).map((near, row) =>
        Array.from({ length: 16 }, (_, column) => {
          const far = TILE_ROWS[row] ?? 0;
          return (
            <path
              key={`${row} ${column}`}
              d={`M${corner(column, far)} ${corner(column + 1, far)} ${corner(column + 1, near)} ${corner(column, near)}z`}
              fill={TILE_COLOURS[(column + 3 * row) % TILE_COLOURS.length]}
              stroke="#2b2070"
              stroke-width="2"
              vector-effect="non-scaling-stroke"
            />
          );
        }),
      )}
    </svg>
  );
}

function Speaker({ side }: { side: "left" | "right" }) {
  return (
    <svg class={`roof-speaker ${side}`} viewBox="0 0 60 100" aria-hidden="true">
      <g stroke={INK} stroke-width="3">
        <rect x="2" y="2" width="56" height="96" rx="8" fill="#3a3178" />
        <circle cx="30" cy="25" r="12" fill="#6f5fd0" />
        <circle cx="30" cy="68" r="21" fill="#6f5fd0" />
        <circle cx="30" cy="25" r="4" fill="#7df3d6" />
        <circle cx="30" cy="68" r="8" fill="#ff8fc4" />
      </g>
    </svg>
  );
}

/** It is made once, so that rendering the floor passes over it. */
const SCENERY = (
  <>
    <City />
    <Tiles />
    <Speaker side="left" />
    <Speaker side="right" />
  </>
);

/** Shows the floor, whose far edge is `top` rem down, and the city behind it. */
export function Roof({ top }: { top: number }) {
  return (
    <div class="roof" style={{ top: `${top}rem` }}>
      {SCENERY}
    </div>
  );
}

/** Shows the outline of a robot that has yet to come. */
export function EmptySpot({ children }: { children: string }) {
  return (
    <div class="empty-spot">
      <svg viewBox="0 0 100 150" aria-hidden="true">
        <path d="M28 30h19V20a8 8 0 1 1 6 0v10h19q15 0 15 15v37q0 15-15 15l14 26-9 5-7-12v31H54v-14h-8v14H30v-31l-7 12-9-5 14-26q-15 0-15-15V45q0-15 15-15z" />
        <path d="M40 55c1-13 22-12 21 1 0 8-11 7-11 16M50 82v.1" stroke-dasharray="none" stroke-width="6" fill="none" />
      </svg>
      <p>{children}</p>
    </div>
  );
}
