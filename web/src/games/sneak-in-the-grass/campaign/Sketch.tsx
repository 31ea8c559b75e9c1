import type { View } from "../types";

const ANGLES = { north: 0, east: 90, south: 180, west: 270 };
const TILE = 20;

const on = ([x = 0, y = 0]: number[], angle = 0) =>
  `translate(${(x + 0.5) * TILE} ${(y + 0.5) * TILE}) rotate(${angle})`;

/** Shows a level's board in small, as it starts. */
export function Sketch({ deal: { board, warhead, players, robots } }: { deal: View["deal"] }) {
  return (
    <svg class="sg-sketch" viewBox={`0 0 ${(board[0]?.length ?? 0) * TILE} ${board.length * TILE}`} aria-hidden="true">
      {board.map((row, y) =>
        [...row].map((tile, x) => (
          <g key={`${x} ${y}`} transform={on([x, y])}>
            <rect x="-10" y="-10" width="20.3" height="20.3" fill={x % 2 ? "#8fce6a" : "#9fd97a"} />
            {tile === '"' && <path d="M-9 9v-11l3 5 1-12 4 11 2-10 3 10 3-8 2 15z" fill="#2f8f46" />}
            {tile === "#" && (
              <path
                d="M-9-9H9V9H-9zM-9-3H9M-9 3H9M0-9v6M-4-3v6M4-3v6M0 3v6"
                fill="#b9b4a6"
                stroke="#6f6a5e"
                stroke-width=".8"
              />
            )}
          </g>
        )),
      )}
      <g stroke="#10181a" stroke-linejoin="round">
        {robots.map(({ at, facing }, place) => (
          <g key={place} transform={on(at, ANGLES[facing])}>
            <path d="M-4-6l-4-16H8L4-6z" fill="#ff3b3066" stroke="none" />
            <rect x="-6.5" y="-7" width="13" height="14" rx="3" fill="#4b565c" />
            <path d="M-5-5.5l5 1.5 5-1.5-1 4h-8z" fill="#ff3b30" stroke="none" />
          </g>
        ))}
        <path transform={on(warhead)} d="M0-8q5 5 3 11l3 4H-6l3-4q-2-6 3-11z" fill="#ffb020" />
        {players.map(({ at, facing }, place) => (
          <path key={place} transform={on(at, ANGLES[facing])} d="M0-9l5 6a6.2 6.2 0 1 1-10 0z" fill="#3f7df0" />
        ))}
      </g>
    </svg>
  );
}
