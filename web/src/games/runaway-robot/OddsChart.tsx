import { percent } from "../../shell/wording";
import { INK, OUTLINE, PAINT } from "./art/shapes";
import type { Review } from "./types.gen";
import { w } from "./words.en";

const PLOT = { left: 38, right: 310, top: 12, bottom: 128 };
const SHAPES = Object.values(OUTLINE);
const COLOURS = [PAINT.blue.fill, PAINT.red.fill, PAINT.green.fill, PAINT.yellow.fill, "#c3a1ff"];

/** Draws a seat's point on the chart. Each seat has a shape as well as a colour. */
export function SeatMark({ seat, x, y }: { seat: number; x: number; y: number }) {
  return (
    <path
      d={SHAPES[seat]?.path}
      transform={`translate(${x} ${y}) scale(.21)`}
      fill={COLOURS[seat]}
      stroke={INK}
      stroke-width="5"
    />
  );
}

export function OddsChart({ review, step }: { review: Review; step: number }) {
  const points = [review.start, ...review.moves.map((move) => move.odds)];
  const last = points.length - 1;
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, last);
  const y = (share = 0) => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  // Seats often have the same odds, so each is drawn a hair to one side.
  const nudge = (seat: number) => (seat - (review.start.length - 1) / 2) * 2.5;
  return (
    <svg class="rr-chart" viewBox="0 0 320 146" role="img" aria-label={w.review.chart}>
      <rect x={x(Math.min(step, last)) - 8} y="2" width="16" height="144" rx="6" fill="var(--sunken)" />
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path d={`M${PLOT.left} ${y(share)}H${PLOT.right}`} stroke="var(--line)" />
          <text x={PLOT.left - 9} y={y(share) + 4} text-anchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      {points.map((_, index) => (
        <text key={index} x={x(index)} y="143" text-anchor="middle">
          {index}
        </text>
      ))}
      {review.start.map((_, seat) => (
        <g key={seat} transform={`translate(${nudge(seat)} ${nudge(seat) / 2})`}>
          <polyline
            points={points.map((odds, index) => `${x(index)},${y(odds[seat])}`).join(" ")}
            fill="none"
            stroke={COLOURS[seat]}
            stroke-width="2.5"
          />
          {points.map((odds, index) => (
            <SeatMark key={index} seat={seat} x={x(index)} y={y(odds[seat])} />
          ))}
        </g>
      ))}
    </svg>
  );
}
