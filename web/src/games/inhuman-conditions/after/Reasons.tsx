import { INVESTIGATOR, nameOf } from "../lookup";
import { reasoned } from "../reasons.en";
import type { Scene } from "../types";
import type { Finding } from "../types.gen";
import { w } from "../words.en";
import "../styles/reasons.css";

export function findingsOf({ view: { stage } }: Scene): Finding[] {
  return stage.type === "interview" ? stage.findings : [];
}

/** Shows lines that decided a bot's stamp, each with the remark in its margin. */
export function Reasons({ findings, page, ...props }: Scene & { findings: Finding[]; page?: string }) {
  const { stage } = props.view;
  if (stage.type !== "interview" || !stage.stamp || !findings.length) return null;
  return (
    <section class={`ic-reasons ${stage.stamp}`}>
      <h3>
        {reasoned.title(nameOf(props, INVESTIGATOR), w.stamps[stage.stamp])} {page && <small>{page}</small>}
      </h3>
      <ol>
        {findings.map(({ ground, quote, rule }, index) => (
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
