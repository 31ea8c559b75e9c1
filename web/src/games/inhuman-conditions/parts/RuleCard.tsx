import { cardText } from "../lookup";
import type { Rule, View } from "../types.gen";
import { w } from "../words.en";

type Explained = Pick<Rule, "text" | "example" | "counterexample">;

export function Examples({ view, rule }: { view: View; rule: Explained }) {
  return (
    <dl class="ic-examples">
      <dt>{w.counts}</dt>
      <dd>{cardText(view, rule.example)}</dd>
      <dt>{w.doesNotCount}</dt>
      <dd>{cardText(view, rule.counterexample)}</dd>
    </dl>
  );
}

/** A restriction, a drive or a Penalty, with its examples. Each glossary term that it uses opens on a tap. */
export function RuleCard({ view, label, rule }: { view: View; label: string; rule: Explained }) {
  return (
    <section class="ic-card">
      <h3 class="ic-label">{label}</h3>
      <p class="ic-typed">{cardText(view, rule.text)}</p>
      <Examples view={view} rule={rule} />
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
      {view.penalty && <RuleCard view={view} label={w.penalty} rule={view.penalty} />}
      {view.perma_penalty && <RuleCard view={view} label={w.permaPenalty} rule={view.perma_penalty} />}
    </>
  );
}
