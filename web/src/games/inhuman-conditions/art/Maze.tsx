import type { Maze as Layout } from "../types.gen";
import { w } from "../words.en";

const [EAST, SOUTH] = [1, 2];

function walls({ size, cells }: Layout): string {
  const inner = [...cells].map((digit, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return `${Number(digit) & EAST ? "" : `M${x + 1} ${y}v1`}${Number(digit) & SOUTH ? "" : `M${x} ${y + 1}h1`}`;
  });
  return `M0 ${size}V0H${size}${inner.join("")}`;
}

/** Returns the maze in words, for someone who can't see it: every cell, and the ways out of it. */
function inWords(maze: Layout): string[] {
  const { size, cells, letters, arrow } = maze;
  const open = (cell: number, side: number) => Boolean(Number(cells[cell]) & side);
  const [from = 0, to = 0] = arrow;
  const heading = ({ 1: "east", [-1]: "west", [size]: "south" } as const)[to - from] ?? "north";
  const rows = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => {
      const cell = row * size + column;
      const ways = { north: open(cell - size, SOUTH), east: open(cell, EAST), south: open(cell, SOUTH) };
      const letter = Object.keys(letters).find((each) => letters[each] === cell);
      return w.maze.cell(row, column, { ...ways, west: open(cell - 1, EAST) }, letter);
    }),
  );
  return [w.maze.arrow(Math.floor(from / size), from % size, heading), ...rows.map((row) => row.join(" "))];
}

export function Maze({ maze }: { maze: Layout }) {
  const { size, arrow } = maze;
  const centre = (cell: number) => ({ x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 });
  const [from, to] = [centre(arrow[0] ?? 0), centre(arrow[1] ?? 0)];
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <figure class="ic-maze">
      <svg viewBox={`-0.1 -0.1 ${size + 0.2} ${size + 0.2}`} aria-hidden="true">
        <path class="walls" d={walls(maze)} />
        <path
          class="arrow"
          d="M-.2-.1H.7v-.22L1.3 0 .7.32V.1H-.2z"
          transform={`translate(${from.x} ${from.y}) rotate(${angle})`}
        />
        {Object.entries(maze.letters).map(([letter, cell]) => (
          <g key={letter} transform={`translate(${centre(cell).x} ${centre(cell).y}) scale(.04)`}>
            <circle r="10" />
            <text y="5.5">{letter}</text>
          </g>
        ))}
      </svg>
      <figcaption class="unseen">
        {inWords(maze).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </figcaption>
    </figure>
  );
}
