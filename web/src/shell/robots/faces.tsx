import type { JSX } from "preact";
import { DotEye, Mouth, RoundEye } from "./features";
import { INK, type Paint } from "./paint";
import type { Look, Mood } from "./parts";

type Face = (props: { mood: Mood; paint: Paint }) => JSX.Element;

const SHADES_MOVED: Partial<Record<Mood, string>> = {
  happy: "rotate(-5 50 58)",
  sad: "translate(0 7) rotate(7 50 58)",
  shocked: "translate(0 -17) rotate(-9 50 58)",
  thinking: "translate(0 8)",
  asleep: "translate(0 3) rotate(11 50 58)",
};

/** How far down the upper lip is, which teeth hang from. */
const LIP: Record<Mood, number> = { calm: 81, happy: 76, sad: 80, shocked: 76, thinking: 81, asleep: 80 };

export const FACES: Record<Look["face"], Face> = {
  bright: ({ mood, paint }) => (
    <>
      <RoundEye x={35} r={12} mood={mood} lids={paint.shade} />
      <RoundEye x={65} r={12} mood={mood} lids={paint.shade} />
      <Mouth mood={mood} />
    </>
  ),
  screen: ({ mood }) => (
    <>
      <rect x="23" y="46" width="54" height="41" rx="15" fill={INK} />
      <DotEye x={37} y={61} mood={mood} ink="#7df3d6" />
      <DotEye x={63} y={61} mood={mood} ink="#7df3d6" />
      <g transform="translate(16 22) scale(.68)" stroke-width="5">
        <Mouth mood={mood} ink="#7df3d6" />
      </g>
    </>
  ),
  cyclops: ({ mood, paint }) => (
    <>
      <RoundEye x={50} y={58} r={15.5} mood={mood} lids={paint.shade} />
      <Mouth mood={mood} y={82} />
    </>
  ),
  shades: ({ mood }) => (
    <>
      {["sad", "shocked", "thinking"].includes(mood) &&
        [36, 64].map((x) => <DotEye key={x} x={x} y={mood === "shocked" ? 63 : 54} mood={mood} />)}
      <g transform={SHADES_MOVED[mood]}>
        <path d="M18 52h64l-3 4q-1 13-13 13T53 57h-6q-1 12-13 12T21 56z" fill={INK} />
        <path d="M28 62l6-6M60 62l6-6" stroke="#fff" stroke-width="3" />
      </g>
      <Mouth mood={mood} y={81} />
    </>
  ),
  goofy: ({ mood, paint }) => (
    <>
      <RoundEye x={37} y={58} r={14} mood={mood} lids={paint.shade} />
      <RoundEye x={66} y={61} r={8.5} mood={mood} lids={paint.shade} />
      <Mouth mood={mood} />
      <path d={`M44 ${LIP[mood]}h12v7H44zm6 0v7`} fill="#fff" stroke-width="2" />
    </>
  ),
  lashes: ({ mood, paint }) => (
    <>
      <path d="M24 76h4M72 76h4" stroke="#ff4f87" stroke-opacity=".7" stroke-width="9" />
      <path d="M27 57l-7-2M29 53l-6-5M34 50l-2-5M73 57l7-2M71 53l6-5M66 50l2-5" stroke-width="3" />
      <RoundEye x={36} y={60} r={10} mood={mood} lids={paint.shade} />
      <RoundEye x={64} y={60} r={10} mood={mood} lids={paint.shade} />
      <g transform="translate(10 16) scale(.8)" stroke-width="4.4">
        <Mouth mood={mood} />
      </g>
    </>
  ),
  moustache: ({ mood }) => (
    <>
      <circle cx="64" cy="56" r="11" fill="#fff" fill-opacity=".8" stroke-width="3" />
      <DotEye x={36} y={56} mood={mood} />
      <DotEye x={64} y={56} mood={mood} />
      <g transform="translate(15 26) scale(.7)" stroke-width="4.4">
        <Mouth mood={mood} y={82} />
      </g>
      <path
        d={
          mood === "sad" || mood === "asleep"
            ? "M50 72c-10-6-22 0-22 15 6-7 18-5 22-11 4 6 16 4 22 11 0-15-12-21-22-15z"
            : "M50 72c-10-8-16 6-27-2 1 13 20 13 27 6 7 7 26 7 27-6-11 8-17-6-27 2z"
        }
        fill={INK}
        stroke-width="2"
      />
    </>
  ),
  monster: ({ mood, paint }) => (
    <>
      <RoundEye x={29} y={62} r={8.5} mood={mood} lids={paint.shade} />
      <RoundEye x={71} y={62} r={8.5} mood={mood} lids={paint.shade} />
      <RoundEye x={50} y={55} r={10} mood={mood} lids={paint.shade} />
      <Mouth mood={mood} />
      <path d={`M41 ${LIP[mood] - 1}l3 8 4-7zM59 ${LIP[mood] - 1}l-3 8-4-7z`} fill="#fff" stroke-width="1.8" />
    </>
  ),
};

const BOT_MOUTHS: Record<Mood, string> = {
  calm: "M38 81h24",
  happy: "M36 77v6h28v-6",
  sad: "M38 85v-5h24v5",
  shocked: "M45 77h10v10H45z",
  thinking: "M38 82h4m6 0h4m6 0h4",
  asleep: "M45 82h10",
};

/** A bot has a visor and a square mouth. The colour of its lights tells it from other bots. */
export function BotFace({ mood, lights }: { mood: Mood; lights: string }) {
  return (
    <>
      <rect x="22" y="48" width="56" height="21" rx="4" fill={INK} />
      <g stroke-linecap="square" stroke-linejoin="miter" transform="translate(10 11.5) scale(.8)">
        <DotEye x={33} mood={mood} ink={lights} />
        <DotEye x={67} mood={mood} ink={lights} />
      </g>
      <path d={BOT_MOUTHS[mood]} fill="none" stroke-width="4" stroke-linecap="square" />
    </>
  );
}
