import type { GameCard } from "../../shell/games";
import { about } from "./card.en";

function Cover() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="160" fill="#14352a" />
      {["7♥", "4♣", "9♠", "K♦", "2♠", "A♣", "5♦", "8♣", "3♥", "J♠"].map((face, index) => (
        <g
          key={face}
          transform={`translate(${14 + (index % 5) * 60} ${6 + Math.floor(index / 5) * 76}) rotate(${(index % 3) * 2 - 2})`}
        >
          <rect width="53" height="71" rx="5" fill={face.includes("♣") ? "#7fbf62" : "#ece8d6"} />
          <text
            x="5"
            y="17"
            fill={/[♥♦]/.test(face) ? "#c0392b" : "#1c2b25"}
            font-size="15"
            font-weight="600"
          >{`${face}\ufe0e`}</text>
        </g>
      ))}
      <path d="M228 106L70 84v60l158-26z" fill="#ff3b3055" />
      <circle cx="100" cy="42" r="12" fill="#22304a" />
      <path d="M97 40h.1M105 40h.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round" />
      {[
        [72, 78],
        [12, 154],
        [132, 154],
      ].map(([x, y]) => (
        <path
          key={x}
          transform={`translate(${x} ${y})`}
          d="M0 0l-2-28 10 16 3-26 8 22 7-20 4 20 9-24 2 24 9-18 1 20 8-14-3 28z"
          fill="#2f8f46"
        />
      ))}
      <g stroke="#10181a" stroke-width="2.5" stroke-linejoin="round">
        <path d="M232 128l-16-2 10 6-10 5 18 1" fill="#dfe6e8" />
        <path d="M226 132v-18q4-22 34-22h18q18 2 18 40z" fill="#4b565c" />
        <path d="M234 106l24 4-3 9h-21z" fill="#ff3b30" />
        <circle cx="246" cy="136" r="9" fill="#232b2e" />
        <circle cx="284" cy="133" r="12" fill="#232b2e" />
      </g>
    </svg>
  );
}

export const card: GameCard = {
  ...about,
  place: 4,
  Cover,
  daily: true,
  next: async () => (await import("./campaign/progress")).nextStep(),
  load: () => import("./index"),
  evening: () => import("./evening.en"),
};
