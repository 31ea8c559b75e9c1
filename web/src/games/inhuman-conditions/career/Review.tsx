import { useEffect } from "preact/hooks";
import { playHere } from "../../../shell/sound/play";
import { sounds } from "../sounds";
import type { Scene } from "../types";
import { Badge } from "./Badge";
import { CaseFile } from "./CaseFile";
import { Prospects } from "./Prospects";
import { entryFor, FEWEST_ANSWERS, nextCase, rankNow } from "./record";
import { cw } from "./words.en";

/** This is how long career.css holds the stamp back. */
const STAMPED_AFTER_MS = 900;

/** Shows what a case did for the career, and the case that comes next. */
export function Review({ view }: Scene) {
  const rank = rankNow();
  const entry = entryFor(view);
  useEffect(() => {
    if (!entry?.promoted) return;
    const timer = setTimeout(() => playHere(sounds.promoted), STAMPED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [entry?.promoted]);
  if (!entry) return null;
  const { end, hasty, change, promoted } = entry;
  const { title, perk } = cw.rank(rank);
  const remark = end === "right" && hasty ? cw.hasty(FEWEST_ANSWERS) : cw.remarks[end];
  return (
    <>
      <section class={`ic-card ic-review ${promoted ? "promoted" : ""}`} role="status">
        {promoted && <p class="ic-big-stamp human">{cw.promoted}</p>}
        <div class="ic-rank">
          <Badge rank={rank} />
          <div>
            <h3 class="ic-typed">{title}</h3>
            <p>{promoted ? perk : remark}</p>
          </div>
          {!promoted && change !== 0 && <b class={`ic-filed ic-slam ${end}`}>{cw.change(change)}</b>}
        </div>
        {!promoted && <Prospects />}
      </section>
      <CaseFile preset={nextCase()} label={cw.nextCase} />
    </>
  );
}
