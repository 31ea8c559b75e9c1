import { RobotArt } from "./Robot";
import { INK, type Look, PAINT } from "./shapes";

const BARS = "M2 22v64M15 8v78M49 8v78M62 22v64M2 86h60M2 24q0-24 30-24t30 24";

/** Shows what became of the Runaway: it is in a cage, or on the run. It is as large as a tile. */
export function Fate({ tile, caught }: { tile: Look; caught: boolean }) {
  return (
    <span class={`rr-fate ${caught ? "rr-caged" : "rr-running"}`} aria-hidden="true">
      <svg viewBox="0 0 64 86" aria-hidden="true">
        {caught ? (
          <path d="M2 86V24q0-24 30-24t30 24v62z" fill={PAINT[tile.colour].pale} />
        ) : (
          <>
            <ellipse cx="32" cy="44" rx="38" ry="44" fill={PAINT[tile.colour].pale} />
            <path d="M-10 30h14M-16 44h20M-8 58h14" stroke="#9d8cf5" stroke-width="3.5" stroke-linecap="round" />
          </>
        )}
        <g transform={caught ? "translate(5 11) scale(.85)" : "translate(4 4) scale(.92) rotate(12 32 60)"}>
          <RobotArt {...tile} />
        </g>
      </svg>
      {caught && (
        <svg class="rr-cage" viewBox="0 0 64 86" fill="none" stroke-linecap="round" aria-hidden="true">
          <path d={BARS} stroke={INK} stroke-width="4.6" />
          <path d={BARS} stroke="#b9b1e3" stroke-width="2.2" />
          <g stroke={INK} stroke-width="1.6">
            <rect x="-2" y="82" width="68" height="7" rx="3" fill="#8e7bf7" />
            <path d="M57 52v-4a5 5 0 0 1 10 0v4" stroke-width="2.6" />
            <rect x="54" y="52" width="16" height="13" rx="3" fill="#ffc93c" />
            <path d="M62 57v3" stroke-width="2.6" />
          </g>
        </svg>
      )}
    </span>
  );
}
