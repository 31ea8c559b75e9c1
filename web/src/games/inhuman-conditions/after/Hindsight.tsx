import { hindsight } from "../reasons.en";
import type { Scene } from "../types";
import "../styles/reasons.css";

/** Shows the answers that spoke for a Human who was stamped ROBOT, and the rules that no answer tested. */
export function Hindsight({ view: { stage } }: Scene) {
  if (stage.type !== "interview" || !stage.clues.length) return null;
  const quoted = stage.clues.filter(({ quote }) => quote);
  const open = stage.clues.filter(({ quote }) => !quote);
  return (
    <section class="ic-reasons human">
      <h3>{hindsight.title}</h3>
      <ol>
        {quoted.map(({ rule, quote }) => (
          <li key={rule}>
            <q dir="auto" translate>
              {quote}
            </q>
            <p>
              <b>{hindsight.unpaid}</b> <span>{rule}</span>
            </p>
          </li>
        ))}
        {open.length > 0 && (
          <li>
            <p>
              <b>{hindsight.open(open.length)}</b>
            </p>
            {open.map(({ rule }) => (
              <p key={rule}>{rule}</p>
            ))}
          </li>
        )}
      </ol>
    </section>
  );
}
