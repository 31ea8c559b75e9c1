/** Everything is drawn about the origin, in a tile of 100 units, facing up. */
import { RobotHead, type RobotProps } from "../../../shell/robots/Robot";
import { SUITS } from "../words.en";

export function CardTile({ terrain, card }: { terrain: string; card: string | undefined }) {
  const suit = SUITS[card?.slice(-1) ?? ""] ?? (card ? "★" : terrain === '"' ? SUITS.C : "");
  const kind = terrain === '"' ? "grass" : terrain === "#" ? "wall" : "open";
  return (
    <g class={`sg-card ${kind} ${/[HD]$/.test(card ?? "") ? "red" : ""}`}>
      <rect class="face" x="-47" y="-47" width="94" height="94" rx="10" />
      {kind === "open" && suit && <text class="pip" y="22">{`${suit}\ufe0e`}</text>}
      {kind === "grass" && (
        <>
          <path class="blades far" d="M-44 20l2-34 9 18 5-30 9 26 8-36 7 34 9-30 5 30 10-36 4 36 10-24 2 24 8-16v38z" />
          <path
            class="blades"
            d="M-40 47l-6-34 14 16 2-30 12 26 8-32 7 30 11-28 3 28 14-30v30l12-22-1 24 11-14-6 36z"
          />
        </>
      )}
      {kind === "wall" && (
        <>
          <path class="side" d="M-47 30h94v7q0 10-10 10h-74q-10 0-10-10z" />
          <path class="mortar" d="M-47-20h94M-47 5h94M-47 30h94M10-47v27M-18-20v25M26-20v25M4 5v25M-32 5v25" />
        </>
      )}
      {card && <text class="index" x="-41" y="-27">{`${card === "joker" ? "" : card.slice(0, -1)}${suit}\ufe0e`}</text>}
    </g>
  );
}

export function MowerArt() {
  return (
    <>
      <path class="sg-blades" d="M-27-24l-2-15 10 7 3-15 9 11 7-13 7 13 9-11 3 15 10-7-2 15z" />
      <path class="sg-wheels" d="M-31-12v8M31-12v8M-32 16v14M32 16v14" />
      <path class="sg-hull" d="M-28-18q0-9 9-9h38q9 0 9 9v44q0 10-10 10h-36q-10 0-10-10z" />
      <path class="sg-eye" d="M-24-26l24 4 24-4-4 12h-40z" />
    </>
  );
}

export function PlayerArt() {
  return (
    <>
      <path class="sg-nose" d="M-17-29L0-52l17 23z" />
      <circle class="sg-body" r="33" />
    </>
  );
}

export function HeadArt(props: RobotProps) {
  return (
    <g class="sg-head" transform="translate(-34 -42) scale(.68)">
      <RobotHead {...props} />
    </g>
  );
}

export function WarheadArt() {
  return (
    <g class="sg-warhead" transform="rotate(35)">
      <path class="fins" d="M-10 14l-12 20h44L10 14z" />
      <path d="M0-38c17 14 18 36 11 60h-22c-7-24-6-46 11-60z" />
      <path class="bolt" d="M4-20l-10 17h7l-4 16 10-20h-7z" />
    </g>
  );
}

export function BurstArt() {
  return <path d="M0-56l12 27 27-15-8 30 29 9-27 15 13 28-30-9-11 29-13-28-29 12 10-29-29-13 29-11-13-29 27 11z" />;
}

export function FlagArt() {
  return (
    <g class="sg-flag">
      <rect x="-43" y="-43" width="86" height="86" rx="8" />
      <path d="M18-8v-34l24 10-24 10" />
    </g>
  );
}

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="sg-die" viewBox="-20 -20 40 40" aria-hidden="true">
      <rect x="-18" y="-18" width="36" height="36" rx="7" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={((pip % 3) - 1) * 9.5} cy={(Math.floor(pip / 3) - 1) * 9.5} r="3.4" />
      ))}
    </svg>
  );
}
