import { useEffect, useState } from "preact/hooks";
import { ringWith } from "../../../shell/sound/play";
import { Button } from "../../../shell/ui/Button";
import { can } from "../lookup";
import { sounds } from "../sounds";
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

const ANNOUNCED_MS = 10_000;

/**
 * Returns whether a topic has just been sealed. It rings and buzzes, since people who are talking don't watch their
 * phones.
 */
function useFreshSeal({ view }: Playing): boolean {
  const seals = view.lines.filter((line) => line.kind === "sealed").length;
  const [announced, setAnnounced] = useState(seals);
  useEffect(() => {
    if (seals <= announced) return setAnnounced(seals);
    ringWith(sounds.sealed);
    const timer = setTimeout(() => setAnnounced(seals), ANNOUNCED_MS);
    return () => clearTimeout(timer);
  }, [seals]);
  return seals > announced;
}

/** Shows the button that seals a topic. It is always in sight, and asks for no second tap. */
export function SafetyBar(props: Playing) {
  const sealed = useFreshSeal(props);
  if (!can(props, "stop")) return null;
  return (
    <>
      <div class="buttons ic-even ic-safety">
        <Button onClick={() => props.act({ type: "seal" })}>{w.sealed.seal}</Button>
        <Button onClick={() => props.act({ type: "stop" })}>{w.sealed.stop}</Button>
      </div>
      <div role="alert">{sealed && <p class="banner urgent">{w.sealed.topicSealed}</p>}</div>
    </>
  );
}
