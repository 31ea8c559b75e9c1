import { Button } from "../../../shell/ui/Button";
import { climbsOn } from "../board/layout";
import type { Move, Outlook, Playing } from "../types";
import { w } from "../words.en";
import { riskClass } from "./PlanMarks";
import { type Keys, useKeys } from "./useKeys";
import { type Plan, WAIT } from "./usePlan";
import { spotsOn, type Walking } from "./useWalk";

const PADS: { move: Move; key: string; icon: string }[] = [
  { move: { type: "turn", side: "left" }, key: "ArrowLeft", icon: "M18 20v-7a4 4 0 0 0-4-4H5M10 4L5 9l5 5" },
  { move: { type: "step" }, key: "ArrowUp", icon: "M12 20V4M6 10l6-6 6 6" },
  { move: { type: "turn", side: "right" }, key: "ArrowRight", icon: "M6 20v-7a4 4 0 0 1 4-4h9M14 4l5 5-5 5" },
  { move: { type: "hide" }, key: "h", icon: "M3 9q9 10 18 0M6 13l-2 4M12 15v4M18 13l2 4" },
  { move: { type: "attack" }, key: "a", icon: "M13 3L5 14h6l-1 7 9-12h-6z" },
];

interface DockProps extends Playing {
  plan: Plan;
  walk: Walking;
  /** More keys, which come before the dock's own. */
  keys: Keys;
  /** What to say when there is nothing to plan. */
  idle: string;
}

export function Dock({ plan, walk, keys, idle, view }: DockProps) {
  const { moves, chosen, ready, complete, mayUndo } = plan;
  const back = () => (walk.going ? walk.stop() : moves.length ? plan.clear() : mayUndo && plan.takeBack());
  // Waiting is planned like any move, so that a second tap on Confirm can't spend the next turn.
  const go = () => chosen && (walk.offered ? walk.go() : moves.length ? plan.confirm() : plan.add(WAIT));
  const from = view.players[view.turn]?.at ?? [];
  const climbs = (turn: Outlook | undefined) => !!turn && climbsOn(view.deal.board, spotsOn(from, [turn])).length > 0;
  const nameOf = (move: Move, turn: Move[]) =>
    move.type === "step" && climbs(plan.exactly(turn)) ? w.climb : w.nameOf(move);
  useKeys({
    ...Object.fromEntries(PADS.map(({ move, key }) => [key, () => plan.allows(move) && plan.add(move)])),
    ArrowDown: back,
    Backspace: back,
    c: go,
    Enter: go,
    ...((walk.anyone || moves.length > 0) && { Escape: () => (walk.anyone ? walk.stop() : plan.clear()) }),
    ...keys,
  });

  return (
    <div class="dock sg-dock">
      <div class="sg-verdict" role="status" data-aloud>
        {chosen ? (
          <>
            <span class="slots">
              {moves.length === 0 && (view.moves === 1 ? w.oneMoveLeft : w.ifYouWait)}
              {moves.map((move, place) => (
                <b key={place}>{nameOf(move, moves)}</b>
              ))}
              {moves.length > 0 && !complete && <i>{w.emptySlot}</i>}
            </span>
            <strong class={riskClass(chosen)}>{w.risk(chosen)}</strong>
          </>
        ) : (
          <span>{idle}</span>
        )}
      </div>
      <div class="sg-pads">
        {PADS.map(({ move, key, icon }) => (
          <button
            key={key}
            type="button"
            class="button"
            aria-keyshortcuts={key}
            disabled={!plan.allows(move)}
            onClick={() => plan.add(move)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            {nameOf(move, [...moves, move])}
          </button>
        ))}
      </div>
      <div class="sg-commit">
        <Button disabled={walk.going || (!moves.length && !mayUndo)} onClick={back}>
          {moves.length ? w.clear : w.takeBack}
        </Button>
        <Button icon="bulb" disabled={!ready} onClick={plan.suggest}>
          {w.hint}
        </Button>
        {walk.going ? (
          <Button key="stop" kind="danger" onClick={walk.stop}>
            {w.way.stop}
          </Button>
        ) : (
          <Button kind={chosen?.killed ? "danger" : "primary"} disabled={!chosen} onClick={go}>
            {walk.offered ? (walk.stopped ? w.way.walkOn : w.way.walk) : moves.length ? w.confirm : w.moves.wait}
          </Button>
        )}
      </div>
    </div>
  );
}
