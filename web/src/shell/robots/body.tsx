import { INK, type Paint, STEEL } from "./paint";
import type { Look, Mood } from "./parts";

type Arm = [elbowX: number, elbowY: number, handX: number, handY: number];

const DOWN: Arm = [18, 108, 17, 124];
const LIMP: Arm = [24, 114, 24, 131];
const UP: Arm = [10, 108, 9, 90];
const TO_CHEEK: Arm = [10, 112, 21, 91];

/** Both are given as if on the left. */
const POSES: Record<Mood, [Arm, Arm]> = {
  calm: [DOWN, DOWN],
  happy: [UP, UP],
  sad: [LIMP, LIMP],
  shocked: [TO_CHEEK, TO_CHEEK],
  thinking: [
    [8, 114, 27, 123],
    [14, 120, 35, 96],
  ],
  asleep: [LIMP, LIMP],
};

/** What is on the chest goes with the head. */
const CHESTS: Record<Look["head"], string> = {
  box: "M41 109h18v11H41z",
  ball: "M50 108a7 7 0 1 0 .1 0z",
  dome: "M41 120a9 11 0 0 1 18 0zm9 0l3-6",
  telly: "M45 108l12 7-12 7z",
  nut: "M54 106l-11 10h6l-3 8 11-11h-6z",
  cat: "M50 123c-16-10-5-19 0-12 5-7 16 2 0 12z",
};

function Limb({ d }: { d: string }) {
  return (
    <>
      <path d={d} fill="none" stroke={INK} stroke-width="11" />
      <path d={d} fill="none" stroke={STEEL} stroke-width="5" />
    </>
  );
}

export function Body({ paint, head }: { paint: Paint; head: Look["head"] }) {
  return (
    <>
      <Limb d="M41 128v12M59 128v12" />
      <path d="M27 148q0-10 11-10t9 10zM73 148q0-10-11-10t-9 10z" fill={paint.shade} />
      <rect x="30" y="94" width="40" height="37" rx="12" fill={paint.main} />
      <path d="M32 100h36" stroke={paint.shade} stroke-width="5" stroke-linecap="butt" />
      <path d={CHESTS[head]} fill="#fff" stroke-width="2.5" />
    </>
  );
}

/** Arms are drawn over the head, since hands go up to it. */
export function Arms({ paint, mood }: { paint: Paint; mood: Mood }) {
  return POSES[mood].map(([elbowX, elbowY, x, y], side) => (
    <g key={side} transform={side ? "matrix(-1 0 0 1 100 0)" : undefined}>
      <Limb d={`M29 108Q${elbowX} ${elbowY} ${x} ${y}`} />
      <circle cx={x} cy={y} r="6.5" fill={paint.main} />
    </g>
  ));
}
