import { lastOf } from "../../../shell/lists";
import { BurstArt, FacingArt, PlayerArt } from "../board/art";
import { type Layout, same } from "../board/layout";
import type { Outlook, Scene } from "../types";
import { w } from "../words.en";
import { endOf, type Plan } from "./usePlan";

const SKULL =
  "M-9 18v-6q-7-3-7-10a16 14 0 0 1 32 0q0 7-7 10v6zM-11 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0M3 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0";

export function riskClass({ spotted, killed }: Outlook): string {
  return killed > 0 ? "deadly" : spotted > 0 ? "risky" : "safe";
}

/** Draws the one message of a tile that can be reached, or of a mower that is to be attacked. */
export function Chance({ kind, text }: { kind: string; text: string }) {
  return (
    <g class={`sg-chance ${kind}`}>
      {kind === "safe" ? (
        <>
          <circle r="24" />
          <path class="tick" d="M-11 1l8 8 14-17" />
        </>
      ) : (
        <>
          {kind === "wrecks" ? <BurstArt /> : <rect x="-45" y="-22" width="90" height="44" rx="22" />}
          <text y="11">{text}</text>
        </>
      )}
      {kind === "deadly" && <path class="skull" transform="translate(0 -38) scale(1.15)" d={SKULL} />}
    </g>
  );
}

interface MarksProps extends Pick<Scene, "view" | "seats"> {
  plan: Plan;
  layout: Layout;
}

/** Shows the tiles that this turn can reach, each with its least risk, and a ghost where the plan ends. */
export function PlanMarks({ view, seats, plan, layout }: MarksProps) {
  const from = view.players[view.turn]?.at ?? [];
  const chosen = plan.moves.length ? plan.chosen : undefined;
  const [to, facing] = lastOf(chosen?.path ?? []) ?? [];
  const victim = view.robots[chosen?.victim ?? -1];
  const spoken = [from, victim?.at, ...(chosen?.path ?? []).map(([spot]) => spot)];
  return (
    <g class={`seat-${view.turn}`}>
      {plan.best
        .filter((each) => !spoken.some((spot) => same(spot, endOf(each))))
        .map((each) => (
          <g key={String(endOf(each))} transform={layout.at(endOf(each))}>
            <Chance kind={riskClass(each)} text={w.chance(each.killed || each.spotted)} />
          </g>
        ))}
      {to && facing && (
        <g class="sg-ghost" transform={layout.at(to)}>
          {!same(to, from) && <PlayerArt of={seats[view.turn] ?? { name: "" }} />}
          <g transform={`rotate(${layout.angle(facing)})`}>
            <FacingArt />
          </g>
        </g>
      )}
      {victim && (
        <g transform={`${layout.at(victim.at)} scale(.9)`}>
          <Chance kind="wrecks" text={w.chance(chosen?.wrecks ?? 0)} />
        </g>
      )}
    </g>
  );
}
