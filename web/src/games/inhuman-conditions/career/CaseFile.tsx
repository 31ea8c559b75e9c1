import { rankNow } from "./record";
import { cw } from "./words.en";

/** Shows what is new in a case of the career, and how the Suspects of its rank behave. */
export function CaseFile({ preset, label = cw.thisCase }: { preset: string | null; label?: string }) {
  const [title, news] = cw.cases[preset ?? ""] ?? [];
  if (!title) return null;
  return (
    <section class="ic-card ic-case">
      <h3>
        <span class="ic-label">{label}</span> <span class="ic-typed">{title}</span>
      </h3>
      <p>{news}</p>
      <p class="hint">{cw.rank(rankNow()).suspects}</p>
    </section>
  );
}
