import type { Rule, View } from "../types.gen";
import { w } from "../words.en";

type Explained = Pick<Rule, "text" | "example" | "counterexample">;

export function Examples({ rule }: { rule: Explained }) {
  if (!rule.example && !rule.counterexample) return null;
  return (
    <dl class="ic-examples">
      {rule.example && <dt>{w.counts}</dt>}
      {rule.example && <dd>{rule.example}</dd>}
      {rule.counterexample && <dt>{w.doesNotCount}</dt>}
      {rule.counterexample && <dd>{rule.counterexample}</dd>}
    </dl>
  );
}

/** Shows a restriction, a drive or a Penalty, with its examples. Each glossary term that it uses opens on a tap. */
export function RuleCard({ label, rule }: { label: string; rule: Explained }) {
  return (
    <section class="ic-card">
      <h3 class="ic-label">{label}</h3>
      <p class="ic-typed">{rule.text}</p>
      <Examples rule={rule} />
      {w.glossary
        .filter(({ pattern }) => pattern.test(rule.text))
        .map(({ term, meaning }) => (
          <details key={term}>
            <summary>{w.whatIs(term)}</summary>
            <p>{meaning}</p>
          </details>
        ))}
    </section>
  );
}

export function PenaltiesInPlay({ view }: { view: View }) {
  return (
    <>
      {view.penalty && <RuleCard label={w.penalty} rule={view.penalty} />}
      {view.perma_penalty && <RuleCard label={w.permaPenalty} rule={view.perma_penalty} />}
    </>
  );
}
