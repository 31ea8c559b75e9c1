import type { GameCard } from "../../shell/games";
import { RobotArt, RunawayArt } from "./art/Robot";
import type { Look } from "./art/shapes";
import { about } from "./card.en";

const LINE_UP: Look[] = [
  { number: 1, colour: "red", shape: "circle" },
  { number: 7, colour: "green", shape: "triangle" },
  { number: 14, colour: "yellow", shape: "pentagon" },
  { number: 20, colour: "blue", shape: "hexagon" },
];

function Cover() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="160" fill="#a8e6ff" />
      <path d="M0 62h30V44l22 12V44l22 12V26h14v36h44V48h40v14h30V38l24 14V20h12v42h82v70H0z" fill="#86d2f7" />
      <path d="M96 20a9 9 0 0 1 16-5 11 11 0 0 1 20 5zM250 18a8 8 0 0 1 14-4 9 9 0 0 1 17 4z" fill="#fff" />
      <rect y="128" width="320" height="32" fill="#ffd98a" />
      <rect x="-10" y="120" width="228" height="17" rx="8.5" fill="#221c4a" />
      <path d="M10 128.5h204" stroke="#9d8cf5" stroke-width="8" stroke-linecap="round" stroke-dasharray="0 22" />
      {LINE_UP.map((look, index) => (
        <g key={look.number} transform={`translate(${5 + index * 51} 52) scale(.82)`}>
          <RobotArt {...look} />
        </g>
      ))}
      <ellipse cx="270" cy="146" rx="28" ry="4" fill="#e5b356" />
      <g transform="translate(212 34) scale(1.25)">
        <RunawayArt />
      </g>
    </svg>
  );
}

export const card: GameCard = {
  ...about,
  place: 1,
  Cover,
  daily: true,
  next: async () => (await import("./solo/record")).next(),
  load: () => import("./index"),
  evening: () => import("./evening.en"),
};
