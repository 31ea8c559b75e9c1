import type { ComponentChildren } from "preact";
import { id } from "../../../../../src/robotnight/games/runaway_robot/about.json";
import { playAlone } from "../../../shell/home/playNow";
import { useBusy } from "../../../shell/ui/Button";
import { Icon } from "../../../shell/ui/Icon";
import { RobotArt } from "../art/Robot";
import { tileOf } from "../lookup";
import { pw } from "../puzzle/words.en";
import type { Reference } from "../types.gen";
import { GRADES, presetOf, RUNGS, recordOf, rungsWon } from "./record";
import { sw } from "./words.en";

export function Solo({ reference }: { reference: Reference }) {
  const won = rungsWon();
  return (
    <>
      <section class="panel">
        <h2>{sw.puzzles}</h2>
        <p class="hint">{sw.puzzlesAbout}</p>
        <ul class="rr-ways">
          {GRADES.map((grade, at) => {
            const { solved, tried, unaided } = recordOf(grade);
            return (
              <Way
                key={grade}
                preset={presetOf(grade)}
                {...pw.grades[grade]}
                record={sw.record(solved, tried, unaided)}
              >
                <svg class="rr-mascot" viewBox="0 0 64 86" aria-hidden="true">
                  <RobotArt {...tileOf(reference, at + 1)} />
                </svg>
              </Way>
            );
          })}
        </ul>
      </section>
      <section class="panel">
        <h2>{sw.climb}</h2>
        <p class="hint">{sw.climbAbout}</p>
        <ol class="rr-ways">
          {RUNGS.map((rung, at) => (
            <Way key={rung} preset={rung} {...sw.rungs[rung]} record={at < won ? sw.won : at === won ? sw.upNext : ""}>
              <span class={`rr-rung ${at < won ? "rr-climbed" : at === won ? "rr-next-rung" : ""}`} aria-hidden="true">
                {at < won ? <Icon name="check" /> : at + 1}
              </span>
            </Way>
          ))}
        </ol>
      </section>
    </>
  );
}

function Way(props: { preset: string; name: string; about: string; record: string; children: ComponentChildren }) {
  const [busy, run] = useBusy();
  return (
    <li>
      <button type="button" aria-busy={busy} onClick={() => run(() => playAlone(id, { preset: props.preset }))}>
        {props.children}
        <span>
          <strong>{props.name}</strong> <span class="hint">{props.about}</span> <em>{props.record}</em>
        </span>
        <Icon name="play" />
      </button>
    </li>
  );
}
