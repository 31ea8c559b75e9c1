/** Everything is drawn about the origin, in a tile of 100 units, facing up. */
import { RobotFigure, RobotHead, type RobotProps } from "../../../shell/robots/Robot";

const SAW = Array.from({ length: 16 }, (_, point) => {
  const [reach, angle] = [point % 2 ? 12 : 20, (Math.PI / 8) * (point - (point % 2) * 0.7)];
  return `${(reach * Math.cos(angle)).toFixed(1)},${(reach * Math.sin(angle)).toFixed(1)}`;
}).join(" ");

export function MowerArt() {
  return (
    <>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <g transform="translate(18 -29)">
            <polygon class="sg-saw" points={SAW} />
          </g>
          <path class="sg-wheel" d="M27 10h14v31H27zM28-14h10v17H28z" />
          <path class="sg-tread" d="M31 18h9M31 26h9M31 34h9" />
        </g>
      ))}
      <path class="sg-hull" d="M-32-18l12-14h40l12 14-3 52-8 8h-42l-8-8z" />
      <path class="sg-visor" d="M-27-16l9-11h36l9 11-1 14h-52z" />
      <path class="sg-eye" d="M-23-5l4-16 16 4zM23-5l-4-16-16 4z" />
    </>
  );
}

/** A beam with nowhere to go spreads along the edge in front of the mower. */
const GLOW = "M-14 30L-56-38v-12H56v12L14 30z";

/** Draws a mower's beam over the tiles ahead. `needed` has the roll for each, and the harder, the brighter. */
export function BeamArt({ needed }: { needed: number[] }) {
  const edge = (tiles: number) => [tiles ? 26 + 4 * tiles : 14, -100 * tiles - (tiles ? 48 : 30)];
  const wedge = (from: number, to: number) => {
    const side = [from, ...(from === 0 && to > 1 ? [1] : []), to].map(edge);
    return [...side, ...side.map(([x = 0, y]) => [-x, y]).reverse()].join(" ");
  };
  const reach = needed.filter((roll) => roll > 1).length;
  return (
    <g class="sg-beam">
      {needed.slice(0, reach).map((roll, tile) => (
        <polygon key={tile} points={wedge(tile, tile + 1)} fill-opacity={0.28 + 0.1 * roll} />
      ))}
      {reach > 0 ? <polygon class="rim" points={wedge(0, reach)} /> : <path class="glow" d={GLOW} />}
    </g>
  );
}

/** Marks a tile that a beam is about to sweep. */
export function SweepArt() {
  return (
    <g class="sg-sweep">
      <rect x="-41" y="-41" width="82" height="82" rx="12" />
      <path d="M-30-4l26-26M-30 30l60-60M4 30l26-26" />
    </g>
  );
}

/** Draws the point that shows which way a player faces. */
export function FacingArt() {
  return <path class="sg-nose" d="M-17-35L0-55l17 20-17-4z" />;
}

/** Draws a player's robot, standing on the tile. It crouches by a class on an element around it. */
export function PlayerArt({ carrying, ...robot }: RobotProps & { carrying?: boolean }) {
  return (
    <g transform="translate(0 38)">
      <ellipse class="sg-body" cy="-6" rx="37" ry="15" />
      <g class="sg-crouch">
        <g class="sg-gait">
          <g transform="scale(.6) translate(-50 -150)">
            <RobotFigure {...robot} />
          </g>
          {carrying && (
            <g transform="translate(0 -22) rotate(45) scale(.92)">
              <WarheadArt />
            </g>
          )}
        </g>
      </g>
    </g>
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

export function LadderArt() {
  const d = "M-12-27v54M12-27v54M-12-16h24M-12 0h24M-12 16h24";
  return (
    <g class="sg-ladder">
      <path d={d} />
      <path d={d} />
    </g>
  );
}

export function BurstArt() {
  return <path d="M0-56l12 27 27-15-8 30 29 9-27 15 13 28-30-9-11 29-13-28-29 12 10-29-29-13 29-11-13-29 27 11z" />;
}

export function FlagArt({ initial }: { initial?: string }) {
  return (
    <g class="sg-flag">
      <ellipse cy="26" rx="42" ry="19" />
      <path class="pole" d="M-30 26v-72" />
      <path d="M-28-46q16-6 28 0t30 0v34q-18 6-30 0t-28 0z" />
      <text y="-19">{initial}</text>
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
