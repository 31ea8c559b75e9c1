import { PlayerArt } from "../board/art";
import { type Layout, same } from "../board/layout";
import type { Outlook, View } from "../types";
import { w } from "../words.en";
import { endOf, type Plan } from "./usePlan";

export function gravity({ spotted, killed }: Outlook): string {
  return killed > 0 ? "deadly" : spotted > 0 ? "risky" : "safe";
}

/** The tiles that this turn can reach, each with its least risk, and a ghost where the plan ends. */
export function PlanMarks({ view, plan, layout }: { view: View; plan: Plan; layout: Layout }) {
  const from = view.players[view.turn]?.at ?? [];
  const path = plan.moves.length ? (plan.chosen?.path ?? []) : [];
  const [to, facing] = path.at(-1) ?? [];
  return (
    <g class={`sg-plan seat-${view.turn}`}>
      {plan.best
        .filter((each) => !same(endOf(each), from))
        .map((each) => (
          <g key={String(endOf(each))} class={`target ${gravity(each)}`} transform={layout.at(endOf(each))}>
            <rect x="-44" y="-44" width="88" height="88" rx="9" />
            {!same(endOf(each), to) && (
              <text y="8">
                {each.killed === 1
                  ? w.fatal
                  : each.spotted || each.killed
                    ? w.chance(Math.max(each.spotted, each.killed))
                    : "✓"}
              </text>
            )}
          </g>
        ))}
      {to && facing && (
        <>
          <polyline points={[from, ...path.map(([spot]) => spot)].map((spot) => layout.centre(spot)).join(" ")} />
          <g class="sg-player ghost" transform={`${layout.at(to)} rotate(${layout.angle(facing)})`}>
            <PlayerArt />
          </g>
        </>
      )}
    </g>
  );
}
