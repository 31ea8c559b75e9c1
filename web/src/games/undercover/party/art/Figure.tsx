import { GOLD, INK, OUTLINED, STEEL } from "../../../../shell/robots/paint";
import { lookOf, robotOf, written } from "../../../../shell/robots/parts";
import { type Mood, Robot, RobotHead, type Someone } from "../../../../shell/robots/Robot";
import { MASKS, maskOf } from "./masks";

/** Thicker than a player's robot has, since a piece may be only 24 pixels wide. */
const BOLD = { ...OUTLINED, "stroke-width": 5 };

function Shapes({ look }: { look: number }) {
  return (
    <g {...BOLD}>
      {MASKS[maskOf(look)].map(([path, fill = "none", flat]) => (
        <path key={path} d={path} fill={fill} stroke={flat || fill === INK ? "none" : INK} />
      ))}
    </g>
  );
}

/** Shows a mask by itself, 1em square. */
export function Face({ look }: { look: number }) {
  return (
    <svg class="up-face" viewBox="0 0 100 100" aria-hidden="true">
      <Shapes look={look} />
    </svg>
  );
}

/** Shows a piece: the one small body that they all have, under its mask. It is 1em wide and 1.2em tall. */
export function Figure({ look }: { look: number }) {
  return (
    <svg class="up-figure" viewBox="0 0 100 120" aria-hidden="true">
      <ellipse cx="50" cy="114" rx="34" ry="6" fill={INK} opacity="0.25" />
      <path d="M30 114h14M56 114h14" {...BOLD} stroke-width="9" />
      <rect x="31" y="80" width="38" height="28" rx="8" fill={STEEL} {...BOLD} />
      <Shapes look={look} />
    </svg>
  );
}

/** Shows a ball. At school nothing is thrown, and a pointer takes its place. */
export function Ball({ school }: { school: boolean }) {
  return (
    <svg class="up-ball" viewBox="0 0 20 20" aria-hidden="true">
      {school ? (
        <path d="M7 2h6v7h5l-8 9-8-9h5z" fill={GOLD} {...OUTLINED} stroke-width="2" />
      ) : (
        <>
          <circle cx="10" cy="10" r="8.5" fill="#f2564d" stroke={INK} stroke-width="2" />
          <path d="M3 8q7 1 9 9M9 3q6 2 8 8" fill="none" stroke="#fff" stroke-width="1.6" />
        </>
      )}
    </svg>
  );
}

/** Shows the head of an Officer's own robot, under a cap. */
export function OfficerHead({ of }: { of: Someone }) {
  return (
    <svg class="up-face" viewBox="0 0 100 100" aria-hidden="true">
      <RobotHead of={{ ...of, robot: written({ ...lookOf(robotOf(of)), hat: "none" }) }} />
      <g {...BOLD}>
        <path d="M22 34 10 16Q50-6 90 16L78 34z" fill="#2f62d9" />
        <path d="M18 34h64q-32 16-64 0z" fill={INK} />
        <circle cx="50" cy="19" r="7" fill={GOLD} stroke="none" />
      </g>
    </svg>
  );
}

/** Shows a friend's own robot, with the mask that it wore flying off. */
export function Unmasking({ look, friend, mood }: { look: number; friend: Someone; mood: Mood }) {
  return (
    <span class="up-unmasking">
      <Robot of={friend} mood={mood} />
      <Figure look={look} />
    </span>
  );
}
