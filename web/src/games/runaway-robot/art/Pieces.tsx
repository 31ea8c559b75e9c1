import { w } from "../words.en";
import { RobotArt, RunawayArt } from "./Robot";
import { INK, type Look, OUTLINE, PAINT } from "./shapes";

/** Shows the front of a tile. The letter says the colour to those who can't see it. */
export function Front({ tile }: { tile: Look }) {
  return (
    <svg class="rr-front" viewBox="0 0 64 86" style={{ background: PAINT[tile.colour].pale }} aria-hidden="true">
      <RobotArt {...tile} />
      <text x="4" y="15" fill={INK} font-size="14" font-weight="600">
        {w.letters[tile.colour]}
      </text>
    </svg>
  );
}

export function Back({ pencilled = [] }: { pencilled?: string[] | undefined }) {
  const [first = "?", second] = pencilled;
  return (
    <svg class="rr-back" viewBox="0 0 64 86" aria-hidden="true">
      <path d="M8 8h.1M56 8h.1M8 78h.1M56 78h.1" stroke="#8e7bf7" stroke-width="4.5" stroke-linecap="round" />
      <rect x="11" y="18" width="42" height="19" rx="9.5" fill="#150f38" />
      <path class="rr-peek" d="M24 26v3M40 26v3" stroke="#7df3d6" stroke-width="6" stroke-linecap="round" />
      <g
        fill={pencilled.length ? "#ffd23f" : "#cfc4ff"}
        font-size={second ? 19 : 28}
        font-weight="600"
        text-anchor="middle"
      >
        <text x="32" y={second ? 56 : 67}>
          {first}
        </text>
        <text x="32" y="74">
          {second}
        </text>
      </g>
    </svg>
  );
}

/** Shows a tile at its smallest. */
export function Token({ tile }: { tile: Look }) {
  const { path, face } = OUTLINE[tile.shape];
  return (
    <svg class="rr-token" viewBox="-28 -28 56 54" aria-hidden="true">
      <path d={path} fill={PAINT[tile.colour].fill} stroke={INK} stroke-width="2" stroke-linejoin="round" />
      <g fill={INK} font-weight="600" text-anchor="middle">
        <text y={face + 8.5} font-size="23">
          {tile.number}
        </text>
        <circle cx="-19" cy="-19" r="8" fill="#fff" stroke={INK} stroke-width="1.2" />
        <text x="-19" y="-14.5" font-size="12.5">
          {w.letters[tile.colour]}
        </text>
      </g>
    </svg>
  );
}

export function Runaway() {
  return (
    <svg class="rr-runaway" viewBox="-4 -2 88 88" aria-hidden="true">
      <RunawayArt />
    </svg>
  );
}
