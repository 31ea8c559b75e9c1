import { useEffect, useRef, useState } from "preact/hooks";
import { picked, toType } from "../address";
import { isTvPage } from "../preferences";
import { Button } from "../ui/Button";
import { likelyCauses } from "./likelyCauses";
import type { NetworkProps } from "./parts";
import { causes, words } from "./words.en";

/** Leads through what may be keeping phones out, one cause at a time. */
export function Causes({ reach }: NetworkProps) {
  const { server, others } = reach;
  const box = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState(0);
  const likely = server ? likelyCauses(server, reach) : [];
  const step = turns % likely.length;
  const cause = likely[step];
  useEffect(() => {
    if (!isTvPage.value) box.current?.scrollIntoView({ block: "nearest" });
  }, [cause?.title]);
  if (!cause) return null;
  const pick = (url: string) => {
    picked.value = url;
  };
  return (
    <div class="network" ref={box}>
      {server?.reached && step === 0 && <p class="hint">{words.reached}</p>}
      <div aria-live="polite">
        <strong>{cause.title}</strong>
        <p>{cause.text}</p>
        {cause.commands?.map((command) => (
          <code key={command} translate={false}>
            {command}
          </code>
        ))}
      </div>
      {cause === causes.adapter && (
        <div class="buttons" translate={false}>
          {others.map((url, place) => (
            // Keyed by its place, the button that was pressed keeps the focus.
            <Button key={place} onClick={() => pick(url)}>
              {toType(url)}
            </Button>
          ))}
        </div>
      )}
      {likely.length > 1 && (
        <div class="network-steps">
          <small>{words.step(step + 1, likely.length)}</small>
          <Button onClick={() => setTurns(step + 1)}>{step + 1 < likely.length ? words.next : words.again}</Button>
        </div>
      )}
    </div>
  );
}
