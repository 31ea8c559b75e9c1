import type { Spot, View } from "../types";
import { BeamArt, SweepArt } from "./art";
import { type Layout, same } from "./layout";

interface ThreatProps {
  view: View;
  layout: Layout;
  /** The one mower to show, if one has been picked. */
  focus: number | null;
  /** The tiles that have a message already. */
  planned: Spot[];
}

/** Shows the mowers' beams, the other tiles that those will sweep, and the tiles that hunters are making for. */
export function Threats({ view, layout, focus, planned }: ThreatProps) {
  const robots = view.robots.filter((robot, index) => robot.active && (focus === null || focus === index));
  const seen = (kind: "sight" | "sweep") =>
    robots.flatMap((robot) => robot[kind].filter(({ needed }) => needed > 1).map(({ at }) => at));
  const spoken = [...seen("sight"), ...planned];
  const swept = seen("sweep").filter(
    (at, place, all) => ![...spoken, ...all.slice(0, place)].some((spot) => same(spot, at)),
  );
  return (
    <g class="sg-threats">
      {swept.map((at) => (
        <g key={String(at)} transform={layout.over(at)}>
          <SweepArt />
        </g>
      ))}
      {robots.map(({ at, facing, sight }, index) => (
        <g key={index} transform={`${layout.over(at)} rotate(${layout.angle(facing)})`}>
          <BeamArt needed={sight.slice(1).map(({ needed }) => needed)} />
        </g>
      ))}
      {robots.map(
        ({ last_seen }, index) =>
          last_seen && (
            <path
              key={`quarry ${index}`}
              class="quarry"
              transform={layout.at(last_seen)}
              d="M0-38a38 38 0 1 0 .1 0M0-48v20M0 48V28M-48 0h20M48 0H28"
            />
          ),
      )}
    </g>
  );
}
