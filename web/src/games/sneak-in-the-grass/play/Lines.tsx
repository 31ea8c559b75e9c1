/** The lines that are drawn across the lawn: where a player will go, and where a mower will. */
import { lastOf } from "../../../shell/lists";
import { LadderArt } from "../board/art";
import { climbsOn, type Layout } from "../board/layout";
import type { Routes, Spot, View } from "../types";
import { type Journey, spotsOn } from "./useWalk";

export function Line({ kind, spots, layout }: { kind: string; spots: Spot[]; layout: Layout }) {
  const points = layout.through(spots);
  return (
    <g class={`sg-line ${kind}`}>
      <polyline points={points} />
      <polyline points={points} />
    </g>
  );
}

/** Stands a ladder wherever a path goes up or down a wall. */
export function Ladders({ view, path, layout }: { view: View; path: Spot[]; layout: Layout }) {
  return (
    <>
      {climbsOn(view.deal.board, path).map(([from, to]) => {
        const [[x, y], [toX, toY]] = [layout.centre(from), layout.centre(to)];
        return (
          <g key={`${from} ${to}`} transform={`translate(${(x + toX) / 2} ${(y + toY) / 2})`}>
            <LadderArt />
          </g>
        );
      })}
    </>
  );
}

export function Brackets({ at, layout }: { at: Spot; layout: Layout }) {
  return (
    <path class="sg-brackets" transform={layout.over(at)} d="M-46-26v-20h20M26-46h20v20M46 26v20H26M-26 46h-20V26" />
  );
}

/** Shows a way, with a dot where each turn ends. A turn that has a risk is marked. */
export function WayLine(props: Pick<Journey, "to" | "legs"> & { seat: number; from: Spot; layout: Layout }) {
  const { seat, from, to, legs, layout } = props;
  return (
    <g class={`seat-${seat}`}>
      <Line kind="" spots={spotsOn(from, legs)} layout={layout} />
      {[...legs]
        .sort((a, b) => a.spotted - b.spotted)
        .map(({ path, spotted }, place) => (
          <g key={place} class={`sg-stop ${spotted ? "risky" : ""}`} transform={layout.at(lastOf(path)?.[0] ?? [])}>
            <circle r={spotted ? 21 : 12} />
            {spotted > 0 && <text y="11">!</text>}
          </g>
        ))}
      <Brackets at={to} layout={layout} />
    </g>
  );
}

/** Numbers the places where a mower stops after each round. Each number points the way that it will face. */
export function RouteStops({ route, layout }: { route: Routes["robots"][number]; layout: Layout }) {
  const stops = route.map((moves) => lastOf(moves));
  return (
    <>
      {stops.map((stop, round) => {
        if (!stop || stops.findIndex((other) => String(other) === String(stop)) < round) return null;
        const [at, facing] = stop;
        const shared = stops.some((other) => String(other?.[0]) === String(at) && other?.[1] !== facing);
        const angle = layout.angle(facing);
        return (
          <g
            key={round}
            class="sg-stop"
            transform={`${layout.at(at)} rotate(${angle}) translate(0 ${shared ? -29 : 0})`}
          >
            <path d="M0-36L16-14a21 21 0 1 1-32 0z" />
            <text y="11" transform={`rotate(${-angle})`}>
              {round + 1}
            </text>
          </g>
        );
      })}
    </>
  );
}
