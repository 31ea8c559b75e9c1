import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isHost } from "../room";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { EveningDock, NextLine } from "./EveningDock";
import { hasStandings, type InEvening } from "./ranking";
import { StandingsBoard } from "./StandingsBoard";
import { words } from "./words.en";

/** Every screen shows a round's result for this long before the standings. */
export const RESULT_MS = 7000;

/** Shows a phone the round's result, which is its children, and then the standings, unless it is busy with the result. */
export function BetweenRounds({ children, ...props }: InEvening & { children: ComponentChildren }) {
  const [shown, setShown] = useState<"result" | "standings">("result");
  const busy = useRef(false);
  const ready = hasStandings(props.evening);
  const standings = ready && shown === "standings";
  useEffect(() => {
    if (!ready) return;
    const keep = () => {
      busy.current = true;
    };
    const timer = setTimeout(() => busy.current || setShown("standings"), RESULT_MS);
    for (const event of ["pointerdown", "keydown", "wheel"]) addEventListener(event, keep);
    return () => {
      clearTimeout(timer);
      for (const event of ["pointerdown", "keydown", "wheel"]) removeEventListener(event, keep);
    };
  }, [ready]);
  return (
    <>
      {ready && (
        <div class="evening-tabs">
          <Choice
            legend={words.show}
            value={shown}
            choices={(["result", "standings"] as const).map((value) => ({ value, label: words[value] }))}
            onChange={setShown}
          />
        </div>
      )}
      {standings ? (
        <div class="scroller">
          <div class="evening-column">
            <StandingsBoard {...props} fresh />
          </div>
        </div>
      ) : (
        children
      )}
      {ready && !standings && isHost(props.frame) ? (
        <div class="dock">
          <NextLine {...props} />
          <Button kind="primary" onClick={() => setShown("standings")}>
            {words.toStandings}
          </Button>
        </div>
      ) : (
        <EveningDock {...props} />
      )}
    </>
  );
}
