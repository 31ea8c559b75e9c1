import { INVESTIGATOR, nameOf } from "../lookup";
import { reasoned } from "../reasons.en";
import type { Scene } from "../types";
import { w } from "../words.en";
import "../styles/reasons.css";

/** Shows the lines that decided a bot's stamp, each with the remark in its margin. */
export function Reasons(props: Scene) {
  const { stage } = props.view;
  if (stage.type !== "interview" || !stage.stamp || !stage.findings.length) return null;
  return (
    <section class={`ic-reasons ${stage.stamp}`}>
      <h3>{reasoned.title(nameOf(props, INVESTIGATOR), w.stamps[stage.stamp])}</h3>
      <ol>
        {stage.findings.map(({ ground, quote, rule }, index) => (
          <li key={index}>
            {quote && (
              <q dir="auto" translate>
                {quote}
              </q>
            )}
            <p>
              <b>{reasoned.grounds[ground]}</b> {rule && <span>{rule}</span>}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
