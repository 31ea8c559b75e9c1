import type { JSX } from "preact";
import { type Paint, STEEL } from "./paint";
import type { Look } from "./parts";

function Shine({ d }: { d: string }) {
  return <path d={d} fill="none" stroke="#fff" stroke-opacity=".65" />;
}

/** Each head's top is at 30, where a hat sits, and it leaves the face the space from 22 to 78 across and 44 to 90 down. */
export const HEADS: Record<Look["head"], (paint: Paint) => JSX.Element> = {
  box: ({ main, shade }) => (
    <>
      <rect x="4" y="52" width="92" height="24" rx="6" fill={shade} />
      <rect x="13" y="30" width="74" height="67" rx="15" fill={main} />
      <Shine d="M20 46q0-9 9-9" />
    </>
  ),
  ball: ({ main }) => (
    <>
      <circle cx="12" cy="64" r="9" fill={STEEL} />
      <circle cx="88" cy="64" r="9" fill={STEEL} />
      <ellipse cx="50" cy="63.5" rx="38" ry="34" fill={main} />
      <Shine d="M23 47q4-6 11-9" />
    </>
  ),
  dome: ({ main, shade }) => (
    <>
      <path d="M12 92V66a38 36 0 0 1 76 0v26z" fill={main} />
      <rect x="7" y="89" width="86" height="9" rx="4.5" fill={shade} />
      <Shine d="M23 48q4-6 11-9" />
    </>
  ),
  telly: ({ main, shade }) => (
    <>
      <path d="M8 35q42-9 84 0 9 29 0 58-42 9-84 0-9-29 0-58z" fill={main} />
      <path d="M10 66h4M10 73h4M11 80h3M86 66h4M86 73h4M86 80h3" stroke={shade} />
      <Shine d="M12 49l2-8 10-2" />
    </>
  ),
  nut: ({ main, shade }) => (
    <>
      <path d="M26 30h48l22 34-20 33H24L4 64z" fill={main} />
      <path d="M13 64h.1M87 64h.1" stroke={shade} stroke-width="6" />
      <Shine d="M24 45l6-8h6" />
    </>
  ),
  cat: ({ main, shade }) => (
    <>
      <path d="M11 52Q5 28 10 14q16 3 27 18M89 52q6-24 1-38-16 3-27 18" fill={shade} />
      <rect x="9" y="30" width="82" height="67" rx="28" fill={main} />
      <path d="M3 70l12 2M4 82l12-3M97 70l-12 2M96 82l-12-3" stroke={shade} stroke-width="3" />
      <Shine d="M20 47q3-6 10-9" />
    </>
  ),
};
