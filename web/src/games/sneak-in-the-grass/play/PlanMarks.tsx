import { lastOf } from "../../../shell/lists";
import { PlayerArt } from "../board/art";
import { type Layout, same } from "../board/layout";
import type { Outlook, View } from "../types";
import { w } from "../words.en";
import { endOf, type Plan } from "./usePlan";

const SKULL =
  "M-9 18v-6q-7-3-7-10a16 14 0 0 1 32 0q0 7-7 10v6zM-11 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0M3 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0";

export function riskClass({ spotted, killed }: Outlook): string {
  return killed > 0 ? "deadly" : spotted > 0 ? "risky" : "safe";
}

/** Shows the tiles that this turn can reach, each with its least risk, and a ghost where the plan ends. */
export function PlanMarks({ view, plan, layout }: { view: View; plan: Plan; layout: Layout }) {
  const from = view.players[view.turn]?.at ?? [];
  const path = plan.moves.length ? (plan.chosen?.path ?? []) : [];
  const [to, facing] = lastOf(path) ?? [];
  return (
    <g class={`sg-plan seat-${view.turn}`}>
      {plan.best
        .filter((each) => !same(endOf(each), from))
        .map((each) => (
          <g key={String(endOf(each))} class={`target ${riskClass(each)}`} transform={layout.at(endOf(each))}>
            {each.killed > 0 && <path class="skull" d={SKULL} />}
            <rect x="-44" y="-44" width="88" height="88" rx="9" />
            {!same(endOf(each), to) && (
              <text y="-16">{each.killed || each.spotted ? w.chance(each.killed || each.spotted) : "✓"}</text>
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
