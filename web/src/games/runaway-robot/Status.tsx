import { lastOf } from "../../shell/lists";
import { describe, who } from "./lookup";
import type { Scene } from "./types";
import { w } from "./words.en";

export function LastMove(props: Scene) {
  const last = lastOf(props.view.log);
  return last ? <p>{describe(props, last)}</p> : null;
}

/** Shows whose move it is, and what has just happened. A screen reader reads out each change. */
export function Status(props: Scene & { advice?: string | undefined; coaching?: string | undefined }) {
  const { view, seats, toAct, advice, coaching } = props;
  const mine = toAct.some((seat) => who(props, seat) === null);
  const names = toAct.map((seat) => seats[seat]?.name ?? "");
  const headline = {
    placing: mine ? w.status.yourTurn : w.status.theirTurn(names[0] ?? ""),
    guessing: w.status.guessing,
    over: w.status.over,
  }[view.phase];
  const guessing = view.phase === "guessing" && (mine ? w.status.needed(view) : w.status.waitingFor(names));
  const last = lastOf(view.log);
  return (
    <div
      class={`rr-status ${mine ? "rr-your-turn" : ""} ${coaching ? "rr-coached" : ""}`}
      role="status"
      aria-atomic="false"
    >
      <p data-aloud>
        <strong>{headline}</strong> <span>{coaching ? "" : guessing || advice}</span>
      </p>
      {last && (
        <p class="rr-last" data-aloud>
          {describe(props, last)}
        </p>
      )}
      {!last && !coaching && (
        <p class="rr-last" data-aloud>
          {view.mode === "casual" ? w.status.casualGoal : w.status.goal}
        </p>
      )}
      {coaching && (
        <p class="rr-coach" data-aloud="alone">
          {coaching}
        </p>
      )}
    </div>
  );
}
