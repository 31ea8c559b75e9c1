import type { JSX } from "preact";
import { GOLD, INK, type Paint, STEEL } from "./paint";
import type { Look } from "./parts";

/** No hat is dark, so that each shows against the night. */
export const HATS: Record<Look["hat"], (paint: Paint) => JSX.Element | null> = {
  none: () => null,
  aerial: ({ trim }) => (
    <>
      <path d="M47 15h6v13h-6zM38 32a12 8 0 0 1 24 0z" fill={STEEL} stroke-width="3" />
      <circle cx="50" cy="11" r="8.5" fill={trim} />
      <path d="M47.5 8.5h.1" stroke="#fff" />
    </>
  ),
  party: ({ trim }) => (
    <g transform="rotate(10 50 34)">
      <path d="M50 7l18 27q-18 7-36 0z" fill={trim} />
      <path d="M49 19h.1M43 29h.1M56 28h.1" stroke="#fff" stroke-width="5" />
      <circle cx="50" cy="7.5" r="5.5" fill="#fff" stroke-width="3" />
    </g>
  ),
  top: ({ trim }) => (
    <g transform="rotate(-7 50 32)" fill="#6f5fd0">
      <path d="M33 31L30 5h40l-3 26z" />
      <path d="M32 20h36l-1 10H33z" fill={trim} stroke-width="2.5" />
      <rect x="20" y="28" width="60" height="9" rx="4.5" />
    </g>
  ),
  propeller: ({ trim }) => (
    <>
      <path d="M47.5 8h5v12h-5z" fill={STEEL} stroke-width="2" />
      <path d="M50 9C12-9 12 26 50 9c38-17 38 17 0 0z" fill={GOLD} stroke-width="2.5" />
      <path d="M25 38a25 21 0 0 1 50 0z" fill={trim} />
      <path d="M40 38q0-15 10-21 10 6 10 21z" fill="#fff" stroke-width="2.5" />
    </>
  ),
  bow: ({ trim }) => (
    <g transform="rotate(14 60 26)" fill={trim}>
      <path d="M58 26C44 6 30 8 31 25c0 18 14 17 27 1 14-20 28-18 27-1 0 18-14 17-27 1z" />
      <path d="M39 20h.1M41 30h.1M77 20h.1M75 30h.1" stroke="#fff" stroke-width="4" />
      <circle cx="58" cy="26" r="6.5" />
    </g>
  ),
  sprout: () => (
    <g fill="#7ddb58">
      <path d="M47 31q2-8 0-14h6q2 7 1 14z" stroke-width="3" />
      <path d="M49 21C32 26 24 16 24 8c13-3 25 1 25 13zM52 18C52 5 66 1 80 4c0 12-13 20-28 14z" />
    </g>
  ),
  cowboy: ({ trim }) => (
    <g fill="#d0914f">
      <path d="M30 31c0-16 4-28 13-25q7 4 14 0c9-3 13 9 13 25z" />
      <path d="M31 22q19 5 38 0l1 9H30z" fill={trim} stroke-width="2.5" />
      <path d="M8 21q12 10 42 10t42-10q2 20-42 20T8 21z" />
    </g>
  ),
  viking: () => (
    <>
      <path d="M30 33Q6 32 11 5q7 15 23 15zM70 33q24-1 19-28-7 15-23 15z" fill="#fff8e6" />
      <path d="M25 35a25 23 0 0 1 50 0z" fill={STEEL} />
      <path d="M46 12h8v21h-8zM22 31h56v9H22z" fill={GOLD} stroke-width="3" />
    </>
  ),
  bobble: ({ trim }) => (
    <>
      <circle cx="50" cy="9.5" r="7.5" fill="#fff" />
      <path d="M23 35a27 21 0 0 1 54 0z" fill={trim} />
      <rect x="19" y="30" width="62" height="11" rx="5" fill="#fff" />
      <path d="M30 34v3M40 34v3M50 34v3M60 34v3M70 34v3" stroke={trim} stroke-width="3" />
    </>
  ),
};

/** Bots are clockwork. No person can wear this. */
export function WindUpKey() {
  return (
    <g fill={GOLD}>
      <path d="M45 16h10v15H45z" />
      <path d="M50 10a12 11.5 0 1 0 0 9 12 11.5 0 1 0 0-9z" />
      <circle cx="38" cy="14.5" r="2.5" fill={INK} />
      <circle cx="62" cy="14.5" r="2.5" fill={INK} />
    </g>
  );
}
