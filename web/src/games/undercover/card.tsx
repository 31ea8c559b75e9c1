import type { GameCard } from "../../shell/games";
import { about } from "./card.en";

const LIT = [12, 19, 20, 21, 27, 28, 29];
/** These are the ghost, the frog, the star and the bunny. Each is a place, a colour and an outline within 100. */
const MASKS = [
  [38, 14, "#fffdf7", "M14 94V46C14-4 86-4 86 46v48L74 82 62 94 50 82 38 94 26 82z"],
  [158, 54, "#62cc5c", "M12 44C0 8 46 4 46 32h8C54 4 100 8 88 44c28 62-104 62-76 0z"],
  [238, 14, "#ffd83d", "m50 3 15 29 32 5-23 24 6 34-30-16-30 16 6-34L3 37l32-5z"],
  [238, 94, "#ffa9c6", "M28 36C4-14 52-14 45 30h10C48-14 96-14 72 36c44 68-88 68-44 0z"],
] as const;

function Cover() {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <g fill="none" stroke="#2b2350" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        {Array.from({ length: 32 }, (_, tile) => (
          <g
            key={tile}
            transform={`translate(${(tile % 8) * 40 + 20} ${(tile >> 3) * 40 + 20}) rotate(${((tile * tile + (tile >> 2)) % 4) * 90})`}
          >
            <path
              d="M-20-20h40v40h-40z"
              fill={LIT.includes(tile) ? "#ffeb99" : tile % 3 ? "#939bce" : "#7f86bd"}
              stroke="#0002"
              stroke-width="1"
            />
            <path d={tile % 3 ? "m-3-7 7 7-7 7" : "m-8-7 7 7-7 7M2-7l7 7-7 7"} opacity=".5" />
          </g>
        ))}
        <path d="M60 100h120" stroke="#5b3de6" />
        <path d="M100 100h.1M140 100h.1" stroke="#5b3de6" stroke-width="11" />
        <circle cx="60" cy="100" r="15" fill="#fff" stroke="#5b3de6" />
        <path d="m57 93 7 7-7 7" />
        {MASKS.map(([x, y, fill, outline]) => (
          <g key={fill} transform={`translate(${x - 4} ${y - 4}) scale(.52)`} stroke-width="5">
            <path d="M32 70h36v42H32zM40 112v8m20-8v8" fill="#dfe3f5" />
            <path d={outline} fill={fill} />
            <path d="M37 48v3m26-3v3" stroke-width="11" />
            <path d="M43 63q7 7 14 0" />
          </g>
        ))}
        <path d="M209 52q8 11 0 13-8-2 0-13z" fill="#6ec3ff" stroke-width="2" />
      </g>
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
