import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { settle } from "../../../shell/ui/settle";
import { stampWarning } from "../career/warning";
import { offered } from "../lookup";
import type { Playing } from "../types";
import { w } from "../words.en";
import { TooSoon } from "./TooSoon";

/**
 * Shows the Investigator's stamps. A stamp that isn't allowed yet can still be tried, and the server says why not. An
 * early ROBOT asks first, and an early HUMAN offers to skip the clock where that is allowed.
 */
export function Stamps(props: Playing) {
  const [asking, setAsking] = useState(false);
  const [hurrying, setHurrying] = useState(false);
  const { stage } = props.view;
  const skippable = stage.type === "interview" && stage.skips;
  const allowed = offered(props, "stamp").map(({ verdict }) => verdict);
  const stamp = (verdict: "human" | "robot") => props.act({ type: "stamp", verdict });
  if (hurrying && skippable) return <TooSoon {...props} onClose={() => setHurrying(false)} />;
  if (asking) {
    return (
      <div class="sure" role="alert">
        <p>{stampWarning(props.preset)}</p>
        <div class="buttons">
          <Button onClick={() => setAsking(false)}>{w.stamps.wait}</Button>
          <Button kind="danger" onClick={() => stamp("robot")}>
            {w.stamps.doIt}
          </Button>
        </div>
      </div>
    );
  }
  return (["human", "robot"] as const).map((verdict) => (
    <button
      key={verdict}
      type="button"
      class={`ic-stamp-button ${allowed.includes(verdict) ? "" : "dry"}`}
      data-stamp={verdict}
      onClick={() => {
        settle();
        if (verdict === "robot" && props.view.step !== "verdict") setAsking(true);
        else if (skippable) setHurrying(true);
        else stamp(verdict);
      }}
    >
      <span class="unseen">{w.stamps.stamp} </span>
      {w.stamps[verdict]}
    </button>
  ));
}
