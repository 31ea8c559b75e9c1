import type { GameCard } from "../../shell/games";
import { about } from "./card.en";

function Cover() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="160" fill="#27343d" />
      <path d="M128 0h64l96 160H32z" fill="#3a4d57" />
      <rect x="84" y="22" width="150" height="160" fill="#b9c2bd" transform="rotate(5 160 90)" />
      <g transform="rotate(-4 160 90)" fill="none" stroke="#27343d" stroke-width="2">
        <rect x="82" y="14" width="156" height="170" fill="#edeadc" stroke="none" />
        <path d="M94 28h132" stroke-width="7" />
        <rect x="94" y="40" width="48" height="54" fill="#c9cfc6" />
        <path d="M118 48a12 14 0 0 0 0 28q-18 1-20 18h20z" fill="#27343d" />
        <path d="M118 48h12v27h-12M118 79h19v15h-19M124 48v-5" fill="#8fa0a5" />
        <circle cx="124.5" cy="59" r="2.8" fill="#c9352b" stroke="none" />
        <path d="M152 46h74M152 58h60M152 70h74M152 82h44M110 110h52M110 126h70M110 142h46" stroke="#8b948f" />
        <path d="M94 105h9v9h-9zM94 121h9v9h-9zM94 137h9v9h-9zM95 108l4 4 8-11" />
      </g>
      <g transform="rotate(-14 205 112)" fill="none" stroke="#c9352b">
        <rect x="146" y="92" width="120" height="40" rx="4" stroke-width="4" fill="#edeadc" />
        <text
          x="206"
          y="122"
          fill="#c9352b"
          stroke="none"
          font-family="monospace"
          font-size="29"
          font-weight="700"
          text-anchor="middle"
        >
          {about.stamp}
        </text>
      </g>
      <path d="M34 84a11 11 0 1 1 14 0l2 22h12v12H20v-12h12z" fill="#151d22" />
      <path d="M20 121h42" stroke="#c9352b" stroke-width="5" />
    </svg>
  );
}

export const card: GameCard = {
  ...about,
  place: 2,
  Cover,
  next: async () => (await import("./career/record")).next(),
  load: () => import("./index"),
  evening: () => import("./evening.en"),
};
