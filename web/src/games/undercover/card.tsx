import type { GameCard } from "../../shell/games";
import { about } from "./card.en";

function Cover() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {Array.from({ length: 50 }, (_, tile) => (
        <g key={tile} transform={`translate(${(tile % 10) * 32} ${Math.floor(tile / 10) * 32})`}>
          <rect width="32" height="32" fill={["#fbe7b8", "#f6d79a", "#fdf0cf"][(tile * 7) % 3]} stroke="#dcb877" />
          <text x="16" y="22" fill="#c0964e" font-size="16" font-weight="600" text-anchor="middle">
            {(tile * tile + (tile >> 2) * 3) % 10}
          </text>
        </g>
      ))}
      <path
        d="M0 0h70a20 20 0 0 1-30 18A22 22 0 0 1 14 42 16 16 0 0 1 0 52zM320 160h-74a20 20 0 0 1 30-18 22 22 0 0 1 28-26 16 16 0 0 1 16-10z"
        fill="#5cae58"
      />
      <path
        d="M18 14h.1M42 7h.1M9 33h.1M302 140h.1M276 153h.1M312 122h.1"
        stroke="#ff9db4"
        stroke-width="7"
        stroke-linecap="round"
      />
      <circle cx="176" cy="78" r="34" fill="#fff7" stroke="#e2503c" stroke-width="3" stroke-dasharray="8 6" />
      {[
        [48, 112],
        [80, 48],
        [112, 112],
        [176, 80],
        [240, 40],
        [240, 104],
        [288, 64],
      ].map(([x, y]) => (
        <g
          key={`${x} ${y}`}
          transform={`translate(${x} ${y})`}
          stroke="#2c4a52"
          stroke-width="2"
          stroke-linecap="round"
        >
          <ellipse cx="5" cy="19" rx="16" ry="5" fill="#0002" stroke="none" />
          <rect x="-9" y="0" width="18" height="18" rx="5" fill="#6cc4cf" />
          <rect x="-13" y="-19" width="26" height="21" rx="7" fill="#f4fbfb" />
          <path d={x === 176 ? "M0-19v-6M-2-9h.1M8-9h.1" : "M0-19v-6M-5-9h.1M5-9h.1"} stroke-width="4" />
        </g>
      ))}
      <path d="M196 54q6 8 0 10-6-2 0-10z" fill="#3aa0f0" />
    </svg>
  );
}

export const card: GameCard = {
  ...about,
  place: 3,
  lesson: "party-lesson",
  easy: "party-easy",
  Cover,
  load: () => import("./index"),
  evening: () => import("./evening.en"),
};
