import { finishLine, pointOf } from "../lookup";
import type { Board, Ground } from "../types";
import { w } from "../words.en";

const ANGLES = { north: 0, east: 90, south: 180, west: 270 };

interface MapProps {
  board: Pick<Board, "garden" | "track">;
  start?: Ground["pieces"][number] | undefined;
}

export function GardenMap({ board, start }: MapProps) {
  const [columns, rows] = [Math.max(...board.garden.map((row) => row.length)), board.garden.length];
  const [x, y] = pointOf(start?.at ?? []);
  return (
    <svg class="uc-map" viewBox={`-12 -12 ${columns * 10 + 24} ${rows * 10 + 24}`} role="img" aria-label={w.ground.map}>
      {board.garden.map((row, down) =>
        row.map(
          (number, across) =>
            number !== null && (
              <g key={`${across} ${down}`} transform={`translate(${across * 10} ${down * 10})`}>
                <rect width="10" height="10" class={start && across === x && down === y ? "own" : ""} />
                <text x="5" y="7" font-size={number < 100 ? 5.6 : 4.2}>
                  {number}
                </text>
              </g>
            ),
        ),
      )}
      {finishLine(board).map(([across, down]) => (
        <path key={`${across} ${down}`} class="finish" d={`M${across * 10} ${down * 10}h5v10h5v-5h-10z`} />
      ))}
      {start && (
        <g class="own" transform={`translate(${x * 10 + 5} ${y * 10 + 5}) rotate(${ANGLES[start.facing]})`}>
          <circle r="6.5" />
          <path d="M-4-7L0-13 4-7z" />
        </g>
      )}
    </svg>
  );
}
