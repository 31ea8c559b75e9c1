import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../../shell/ui/Sheet";
import { guide } from "../guide";
import type { Scene } from "../types";
import { w } from "../words.en";
import { Clock } from "./Clock";
import { PenaltiesInPlay } from "./RuleCard";

type HeaderProps = Scene & {
  children?: ComponentChildren;
  /** It stands in for the step's own, when the desk doesn't show that step. */
  title?: string | undefined;
};

/** Shows the step, the clock and the Penalty: what everyone needs in sight all the time. */
export function Header({ children, title, ...props }: HeaderProps) {
  const { view, now } = props;
  const [explaining, setExplaining] = useState(false);
  const role = view.people[view.seat ?? -1]?.role;
  return (
    <div class="ic-header">
      <div class="ic-step">
        <h2>
          <small>{role ? w.roles[role] : w.scenarios[view.stage.type].label}</small> {title ?? guide(props).title}
        </h2>
        {children && <div class="ic-step-buttons">{children}</div>}
        {view.clock && <Clock clock={view.clock} now={now} />}
      </div>
      {view.penalty && (title || view.step !== "calibration") && (
        <button type="button" class="ic-penalty-strip" onClick={() => setExplaining(true)}>
          <span>
            <b>{w.penalty}</b> {view.penalty.text} {view.perma_penalty && <>{w.orPerma(view.perma_penalty.text)}</>}
          </span>
        </button>
      )}
      {explaining && (
        <Sheet title={w.penalty} onClose={() => setExplaining(false)}>
          <p>{w.penaltyExplained}</p>
          <PenaltiesInPlay view={view} />
        </Sheet>
      )}
    </div>
  );
}
