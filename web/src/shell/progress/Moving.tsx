import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { linkTo, useServerAddress } from "../address";
import { allCards } from "../games";
import { Refusal } from "../link/api";
import { go } from "../route";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { useTitle } from "../ui/Logo";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { toast } from "../ui/Toasts";
import { t } from "../words.en";
import { progressIn, progressPath } from "./link";
import { addFacts, type Facts, facts } from "./store";
import { w } from "./words.en";

/** The largest QR code holds 2,953 bytes. */
const LONGEST_IN_QR = 2900;

function take(more: Facts): void {
  addFacts(more);
  toast(w.move.added);
}

export function MoveSheet({ onClose }: { onClose(): void }) {
  function add(text: string) {
    const more = progressIn(text);
    if (!more) throw new Refusal({ code: "damaged_link", message: w.move.damaged });
    take(more);
    onClose();
  }
  return (
    <Sheet title={w.move.title} onClose={onClose}>
      <p>{w.move.about}</p>
      <h3>{w.move.send}</h3>
      {Object.keys(facts.value).length ? <OwnLink /> : <p class="hint">{w.move.nothingYet}</p>}
      <h3>{w.move.receive}</h3>
      <p class="hint">{w.move.receiveHint}</p>
      <TextForm kind="url" label={w.move.paste} button={w.move.add} onSubmit={add} />
    </Sheet>
  );
}

function OwnLink() {
  // Progress is kept by address, so it must not go to a tunnel's, which is gone by tomorrow.
  const reach = { base: useServerAddress().nearby };
  const url = linkTo(reach, progressPath(facts.value));
  const qr = useMemo(() => url.length <= LONGEST_IN_QR && renderSVG(url, { border: 3 }), [url]);
  if (reach.base === undefined) return <p role="status">{t.loading}</p>;
  return (
    <div class="progress-link">
      {qr && reach.base && <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt={w.move.qr} />}
      <p class="hint">{qr && reach.base ? w.move.how : w.move.howByLink}</p>
      <CopyLink url={url} />
    </div>
  );
}

/** Shows what a link would add. It asks first, since progress can't be taken out again. */
export function ProgressPage({ link }: { link: string }) {
  const more = useMemo(() => progressIn(link), [link]);
  useTitle(w.move.title);
  const news = allCards.flatMap(({ id, title }) => {
    const own = Object.entries(more ?? {}).filter(([key]) => key.startsWith(`${id}/`));
    const higher = own.filter(([key, value]) => value > (facts.value[key] ?? 0));
    return higher.length ? [{ title, results: higher.length }] : [];
  });
  return (
    <main class="centred">
      <section class="panel door">
        <h1>{w.move.title}</h1>
        <p role={more ? undefined : "alert"}>
          {!more ? w.move.damaged : news.length ? w.move.offer : w.move.nothingNew}
        </p>
        {news.map(({ title, results }) => (
          <p key={title}>
            <b>{title}</b>: {w.move.holds(results)}
          </p>
        ))}
        <div class="buttons">
          {more && news.length > 0 && (
            <Button
              kind="primary"
              onClick={() => {
                take(more);
                go("");
              }}
            >
              {w.move.add}
            </Button>
          )}
          <Button kind="quiet" onClick={() => go("")}>
            {t.toHome}
          </Button>
        </div>
      </section>
    </main>
  );
}
