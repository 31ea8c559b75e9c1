import { useState } from "preact/hooks";
import type { Sample } from "../types.gen";
import { Sheet } from "../ui/Sheet";
import { w } from "./words.en";

const source = (sample: Sample) => `data:image/webp;base64,${sample.picture}`;

export function Preview({ samples, fresh }: { samples: Sample[]; fresh: boolean }) {
  const [caption, setCaption] = useState<string>();
  const open = samples.find((sample) => sample.caption === caption);
  return (
    <section class="panel" aria-busy={!fresh}>
      <h2>{w.print.preview}</h2>
      <p class="hint">{samples.length ? w.print.previewHint : w.print.working}</p>
      <div class="proofs">
        {samples.map((sample) => (
          <button key={sample.caption} type="button" onClick={() => setCaption(sample.caption)}>
            <img src={source(sample)} alt="" />
            <small>{w.print.sample(sample.caption, sample.page)}</small>
          </button>
        ))}
      </div>
      {open && (
        <Sheet title={open.caption} size="full" onClose={() => setCaption(undefined)}>
          <img class="proof" src={source(open)} alt={w.print.sample(open.caption, open.page)} />
        </Sheet>
      )}
    </section>
  );
}
