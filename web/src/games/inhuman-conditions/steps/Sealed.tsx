import { Button } from "../../../shell/ui/Button";
import { can } from "../lookup";
import type { Playing, Scene } from "../types";
import { w } from "../words.en";

export function Notice({ view }: Scene) {
  return (
    <section class="ic-card">
      <h3 class="ic-label">{w.sealed.title}</h3>
      {w.sealed.notice.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {view.topics.length > 0 && <p>{w.sealed.topics(view.topics.map(({ title }) => title))}</p>}
    </section>
  );
}

/** Always in sight, and never a second tap. */
export function SafetyBar(props: Playing) {
  if (!can(props, "stop")) return null;
  return (
    <div class="buttons ic-even ic-safety">
      <Button onClick={() => props.act({ type: "seal" })}>{w.sealed.seal}</Button>
      <Button onClick={() => props.act({ type: "stop" })}>{w.sealed.stop}</Button>
    </div>
  );
}
