import type { JSX } from "preact";
import { GOLD, INK } from "../robots/paint";
import type { Reaction } from "./kinds";

const GLOVE =
  "M-7 15Q-11 9-10 2V-9a2.7 2.7 0 0 1 5.3 0v-3a2.7 2.7 0 0 1 5.4 0v2a2.7 2.7 0 0 1 5.3 0V1l3-3a3 3 0 0 1 4.5 3.5Q11 10 6 15z";

/** Each has an outline of its own, so that they can be told apart from across a room. */
const DRAWINGS: Record<Reaction, JSX.Element> = {
  clap: (
    <>
      <path d="M19 6l-2-4M26 5l1-3M32 8l4-3" stroke="#ff9d2e" stroke-width="3" />
      <path d={GLOVE} transform="translate(29 28) rotate(12)" fill="#28afc0" />
      <g transform="translate(19 28) rotate(-22)">
        <path d={GLOVE} fill="#8ff0ee" />
        <path d="M-4.7-9v8M.7-10v9" stroke-width="1.8" />
      </g>
    </>
  ),
  laugh: (
    <g transform="rotate(-12 24 24)">
      <circle cx="24" cy="24" r="20" fill={GOLD} />
      <path d="M13 14l7 4-7 3M35 14l-7 4 7 3" fill="none" />
      <path d="M13 26h22q-1 13-11 13T13 26z" fill={INK} />
      <path d="M18 36q6-7 12 0-6 4-12 0z" fill="#ff7d94" stroke="none" />
      <path d="M9 23c-13 3-3 14 0 0zM39 23c13 3 3 14 0 0z" fill="#9fe4ff" stroke-width="1.8" />
    </g>
  ),
  love: (
    <>
      <path d="M24 43C-12 21 12-5 24 13 36-5 60 21 24 43z" fill="#ff5c85" />
      <path d="M10 19q0-6 6-6" fill="none" stroke="#fff" />
    </>
  ),
  gasp: (
    <>
      <path d="M24 2l5 8 9-3v9l8 4-6 7 4 9-10 1-3 9-7-6-8 6-2-9-10-2 4-8-6-7 9-4-1-9 9 3z" fill="#ff9147" />
      <path d="M24 15v11M24 33.5v.1" stroke-width="5" />
    </>
  ),
  think: (
    <g fill="#d9c9ff">
      <path d="M12 33a9 9 0 0 1-2-18A11 11 0 0 1 28 6a10 10 0 0 1 14 9 10 10 0 0 1-4 19 11 11 0 0 1-14 2 9 9 0 0 1-12-3z" />
      <circle cx="8" cy="42" r="3.5" />
      <path d="M20 16c1-7 12-6 11 1 0 4-6 3-6 7M25 30v.1" fill="none" stroke-width="3.8" />
    </g>
  ),
  sad: (
    <>
      <path d="M24 3q17 17 17 27a17 15.5 0 0 1-34 0Q7 20 24 3z" fill="#6fbcff" />
      <path d="M14 25l6-3M34 25l-6-3M19 38q5-5 10 0" fill="none" />
      <path d="M18 29v.5M30 29v.5" stroke-width="4" />
    </>
  ),
};

export function ReactionIcon({ reaction }: { reaction: Reaction }) {
  return (
    <svg class="reaction-icon" viewBox="0 0 48 48" width="1em" height="1em" aria-hidden="true">
      <g stroke={INK} stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
        {DRAWINGS[reaction]}
      </g>
    </svg>
  );
}
