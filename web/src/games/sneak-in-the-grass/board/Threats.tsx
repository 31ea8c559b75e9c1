import { lastOf } from "../../../shell/lists";
import type { Robot, Spot, View } from "../types";
import { w } from "../words.en";
import { type Layout, same } from "./layout";

interface ThreatProps {
  view: View;
  layout: Layout;
  /** The one mower to show, if one has been picked. */
  focus: number | null;
}

function shown({ view, focus }: ThreatProps): Robot[] {
  return view.robots.filter((robot, index) => robot.active && (focus === null || focus === index));
}

/** Returns each tile once, with the hardest roll that any of these mowers asks for there. */
function worst(robots: Robot[], kind: "sight" | "sweep"): { at: Spot; needed: number }[] {
  const all = robots.flatMap((robot) => robot[kind].filter(({ needed }) => needed > 1));
  return [...new Map(all.sort((a, b) => a.needed - b.needed).map((each) => [String(each.at), each])).values()];
}

/** Shows what lies under the pieces: the watched tiles, the mowers' coming moves, and the tiles that they hunt. */
export function Threats(props: ThreatProps) {
  const { layout } = props;
  const robots = shown(props);
  return (
    <g class="sg-threats">
      {(["sweep", "sight"] as const).map((kind) =>
        worst(robots, kind).map(({ at }) => (
          <rect
            key={`${kind} ${at}`}
            class={kind}
            transform={layout.at(at)}
            x="-47"
            y="-47"
            width="94"
            height="94"
            rx="10"
          />
        )),
      )}
      {robots.map(({ at, coming, last_seen }, index) => {
        const [to, facing] = lastOf(coming) ?? [];
        const way = [at, ...coming.map(([spot]) => spot)].map((spot) => layout.centre(spot));
        return (
          <g key={index}>
            {to && !same(to, at) && <polyline class="way" points={way.join(" ")} />}
            {to && facing && (
              <path
                class="heading"
                transform={`${layout.at(to)} rotate(${layout.angle(facing)}) translate(0 ${same(to, at) ? -40 : 0})`}
                d="M-17 3L0-19 17 3 0-2z"
              />
            )}
            {last_seen && (
              <path
                class="quarry"
                transform={layout.at(last_seen)}
                d="M0-38a38 38 0 1 0 .1 0M0-48v20M0 48V28M-48 0h20M48 0H28"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** Shows the chance of being seen on each watched tile. A mower's own tile goes without saying. */
export function Chances(props: ThreatProps & { planned: Spot[] }) {
  const { layout, view, focus, planned } = props;
  const robots = shown(props);
  const mowers = view.robots.filter(({ active }) => active).map(({ at }) => at);
  const spoken = focus === null ? [...mowers, ...planned] : planned;
  const all = (["sweep", "sight"] as const).flatMap((kind) => worst(robots, kind).map((each) => ({ ...each, kind })));
  // A tile that is watched both now and soon gives the greater chance.
  const tiles = new Map(all.sort((a, b) => a.needed - b.needed).map((each) => [String(each.at), each]));
  return (
    <g class="sg-threats">
      {[...tiles.values()]
        .filter(({ at }) => !spoken.some((spot) => same(spot, at)))
        .map(({ at, needed, kind }) => (
          <g key={String(at)} class={`roll ${kind}`} transform={`${layout.at(at)} translate(13 33)`}>
            <rect x="-34" y="-14" width="68" height="28" rx={kind === "sight" ? 6 : 14} />
            <text y="9">{w.seen(needed)}</text>
          </g>
        ))}
    </g>
  );
}
