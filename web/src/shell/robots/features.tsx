/** The eyes and mouths that faces are put together from. Each changes with the mood. */
import { INK } from "./paint";
import type { Mood } from "./parts";

interface EyeProps {
  x: number;
  y?: number;
  mood: Mood;
}

/** Returns 1 for an eye on the right, -1 for one on the left and 0 for one in the middle. */
const sideOf = (x: number) => Math.sign(x - 50);

/** Returns the outline of an eyelid, whose edge meets the eye's rim at these heights: -1 is its top, and 0 its middle. */
function lid(r: number, left: number, right: number): string {
  const across = (height: number) => (r * Math.sqrt(1 - height ** 2)).toFixed(1);
  return `M-${across(left)} ${r * left}A${r} ${r} 0 0 1 ${across(right)} ${r * right}z`;
}

/** Where a pupil is and how large, as shares of the eye's radius. */
const PUPILS: Partial<Record<Mood, [x: number, y: number, size: number]>> = {
  sad: [0, 0.3, 0.5],
  shocked: [0, 0, 0.22],
  thinking: [0.36, -0.3, 0.45],
};

export function RoundEye({ x, y = 59, r, mood, lids }: EyeProps & { r: number; lids: string }) {
  const side = sideOf(x);
  const [dx, dy, size] = PUPILS[mood] ?? [-0.1 * side, 0.05, 0.52];
  const closed = mood === "happy" || mood === "asleep";
  const bend = mood === "happy" ? -1 : 0.7;
  return (
    <g transform={`translate(${x} ${y}) scale(${mood === "shocked" ? 1.14 : 1})`} stroke-width="3">
      <circle r={r} fill={mood === "asleep" ? lids : "#fff"} />
      {closed ? (
        <path d={`M${-r / 2} ${(-bend * r) / 4}q${r / 2} ${bend * r} ${r} 0`} fill="none" stroke-width={2 + r / 6} />
      ) : (
        <g transform={`translate(${dx * r} ${dy * r}) scale(${size * r})`} stroke="none">
          <circle r="1" fill={INK} />
          <circle cx=".35" cy="-.35" r=".33" fill="#fff" />
        </g>
      )}
      {mood === "sad" && <path d={lid(r, -0.35 - 0.33 * side, -0.35 + 0.33 * side)} fill={lids} />}
    </g>
  );
}

const DOT_EYES: Record<Mood, string> = {
  calm: "M0-3.5v7",
  happy: "M-6 3q6-12 12 0",
  sad: "M-5-3l10 5M0 1v4",
  shocked: "M0-7a6 7 0 1 0 .1 0z",
  thinking: "M0-6v4",
  asleep: "M-6 0q6 7 12 0",
};

export function DotEye({ x, y = 59, mood, ink = INK }: EyeProps & { ink?: string }) {
  const solid = mood === "calm" || mood === "thinking";
  return (
    <path
      d={DOT_EYES[mood]}
      transform={`translate(${mood === "thinking" ? x + 4 : x} ${y}) scale(${sideOf(x)} 1)`}
      fill="none"
      stroke={ink}
      stroke-width={solid ? 9 : 4.5}
    />
  );
}

const MOUTHS: Record<Mood, string> = {
  calm: "M-10-2q10 9 20 0",
  happy: "M-13-4h26q-1 14-13 14t-13-14z",
  sad: "M-9 5q9-9 18 0",
  shocked: "M0-4a5.5 7 0 1 0 .1 0z",
  thinking: "M-7 3l15-3",
  asleep: "M0-1a3 3 0 1 0 .1 0z",
};

export function Mouth({ mood, y = 79, ink = INK }: { mood: Mood; y?: number; ink?: string }) {
  return (
    <g transform={`translate(50 ${y})`}>
      <path d={MOUTHS[mood]} fill={MOUTHS[mood].endsWith("z") ? ink : "none"} stroke={ink} />
      {mood === "happy" && ink === INK && <path d="M-7 7q7-8 14 0-7 4-14 0z" fill="#ff7d94" stroke="none" />}
    </g>
  );
}

export function Tear() {
  return <path d="M76 68q9 12 0 14-9-2 0-14z" fill="#9fe4ff" stroke-width="2.5" />;
}
