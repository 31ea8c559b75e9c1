import { GOLD } from "../robots/paint";

const BULBS = [GOLD, "#ff8fc4", "#7df3d6", "#8fb8ff"];
const BULBS_A_SWAG = 7;

/** Shows a string of lights along the top of its parent, which hangs in so many curves. */
export function Lights({ swags }: { swags: number }) {
  return (
    <svg class="lights" viewBox={`0 0 ${200 * swags} 40`} aria-hidden="true">
      <path d={`M0 1${"q100 30 200 0".repeat(swags)}`} fill="none" stroke="#7a6bd0" stroke-width="2" />
      {Array.from({ length: swags * BULBS_A_SWAG }, (_, bulb) => {
        const along = ((bulb % BULBS_A_SWAG) + 0.5) / BULBS_A_SWAG;
        const place = `translate(${((bulb + 0.5) * 200) / BULBS_A_SWAG} ${6 + 60 * along * (1 - along)})`;
        return (
          <g key={bulb} transform={place} fill={BULBS[bulb % BULBS.length]}>
            <circle r="9" opacity=".2" />
            <circle r="4.5" />
          </g>
        );
      })}
    </svg>
  );
}
