import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type AnyGame, useGame } from "../games";
import { isTemporary, messageOf, postJson, refit } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { lastOf } from "../lists";
import { remember } from "../preferences";
import type { Proof } from "../types.gen";
import { Button, ConfirmButton, useBusy } from "../ui/Button";
import { Check } from "../ui/Check";
import { Choice } from "../ui/Choice";
import { PackList } from "../ui/PackList";
import { Stepper } from "../ui/Stepper";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { PackSheet } from "./PackSheet";
import { Preview } from "./Preview";
import { type Held, keepJob, type Order, openJob, type PrintJob } from "./printJob";
import { Remarks } from "./Remarks";
import { checker, type SendPack, saveFile } from "./requests";
import { useLatest } from "./useLatest";
import { Workbench, type WorkshopProps } from "./Workbench";
import { w } from "./words.en";

export function PrintPage(props: WorkshopProps) {
  const game = useGame(props.game);
  const job = useLoaded(JSON.stringify([props.room, props.packed]), () => openJob(props));
  if (!game.value || !job.value) return <WaitingPage error={game.error ?? job.error} />;
  return <Press {...props} module={game.value} opened={job.value} />;
}

function savePdf(game: string, { pdf }: Proof) {
  const bytes = Uint8Array.from(atob(pdf), (each) => each.charCodeAt(0));
  saveFile(`${game}.pdf`, bytes, "application/pdf");
}

function Press(props: WorkshopProps & { module: AnyGame; opened: PrintJob }) {
  const { game, room, module } = props;
  const [job, setJob] = useState(props.opened);
  const { order, packs } = job;
  const [loading, setLoading] = useState(false);
  const [starts, setStarts] = useState(0);
  const question = JSON.stringify({ ...order, packs: packs.map(({ summary, ...sent }) => sent) });
  const {
    value: proof,
    error,
    fresh,
  } = useLatest(question, (asked) => postJson<Proof>(`api/games/${game}/kit`, JSON.parse(asked)));
  const change = (part: Partial<Order>) => setJob((now) => ({ ...now, order: { ...now.order, ...part } }));

  async function changePacks(packs: Held[], added?: string) {
    const options = await refit(game, order.options, packs, added);
    const asked = new Map(Object.entries(order.options));
    setJob((now) => {
      const chosenSince = Object.entries(now.order.options).filter(([name, value]) => value !== asked.get(name));
      return { ...now, packs, order: { ...now.order, options: { ...options, ...Object.fromEntries(chosenSince) } } };
    });
  }
  const send: SendPack = async (file, name, replace) => {
    const report = await checker(game)(file, name, replace);
    if (report.pack) {
      const added = { name: report.pack.name, content: report.pack.content, replace, summary: report.summary };
      await changePacks([...packs.filter((pack) => pack.name !== added.name), added], added.name);
    }
    return report;
  };
  const [, run] = useBusy();
  const remove = (name: string) => run(() => changePacks(packs.filter((pack) => pack.name !== name)));
  async function startAgain() {
    setJob(await openJob(props, null));
    setStarts(starts + 1);
  }

  // Save can be pressed while the pages are being laid out, and then waits for them.
  const [saving, setSaving] = useState(false);
  const ready = fresh && !error ? proof : undefined;
  const refused = fresh && !!error && !isTemporary(error);
  useEffect(() => {
    if (saving && ready) savePdf(game, ready);
    if (ready || refused) setSaving(false);
  }, [saving, ready, refused]);
  // The controls are drawn from a proof, so a reload must not start from a job that is refused.
  const printable = useRef(job);
  if (ready) printable.current = job;
  useLayoutEffect(() => keepJob(props, refused ? printable.current : job), [job, refused]);
  const trouble = isTemporary(error) ? w.tryingAgain(messageOf(error)) : messageOf(error);

  return (
    <Workbench
      {...props}
      title={w.print.title}
      back={props.packed ? [t.packs.toEditor, `edit/${game}${props.room ? `?room=${props.room}` : ""}`] : undefined}
      dock={
        <>
          {fresh && <Remarks kind="bad" lines={error ? [trouble] : []} />}
          <Button kind="primary" disabled={refused} onClick={() => setSaving(true)}>
            {saving && !ready ? w.print.working : w.print.save(ready?.pages)}
          </Button>
        </>
      }
    >
      <div>
        <section class="panel">
          <h2>{w.print.kit}</h2>
          {room && <p class="hint">{w.print.fromRoom(room)}</p>}
          {proof && (
            <Stepper
              label={w.print.players}
              value={order.players ?? proof.players}
              least={proof.player_counts[0] ?? 1}
              most={lastOf(proof.player_counts) ?? 1}
              onChange={(players) => change({ players })}
            />
          )}
          {proof && module.PrintOptions && (
            <module.PrintOptions
              options={{ ...proof.options, ...order.options }}
              reference={proof.reference}
              onChange={(options) => change({ options: { ...order.options, ...(options as object) } })}
            />
          )}
          <Printer order={order} onChange={change} />
          {proof && <Parts proof={proof} ticked={order.ticked} onChange={(ticked) => change({ ticked })} />}
          <PackList packs={packs} onRemove={remove} />
          <Button icon="plus" onClick={() => setLoading(true)}>
            {t.packs.load}
          </Button>
          <Remarks kind="doubtful" lines={proof?.warnings ?? []} />
          <ConfirmButton key={starts} question={w.print.sure} onClick={startAgain}>
            {w.print.afresh}
          </ConfirmButton>
        </section>
      </div>
      <div>
        <Preview samples={proof?.samples ?? []} fresh={fresh} />
      </div>
      {loading && (
        <PackSheet game={game} taken={packs.map(({ name }) => name)} send={send} onClose={() => setLoading(false)} />
      )}
    </Workbench>
  );
}

function Printer({ order, onChange }: { order: Order; onChange(part: Partial<Order>): void }) {
  const say = w.print;
  return (
    <>
      <Choice
        legend={say.paper}
        value={order.paper}
        choices={(["a4", "letter"] as const).map((value) => ({ value, label: say[value] }))}
        onChange={(paper) => {
          remember("paper", paper);
          onChange({ paper });
        }}
      />
      <Choice
        legend={say.ink}
        value={order.ink_saving}
        choices={[
          { value: false, label: say.colour },
          { value: true, label: say.inkSaving },
        ]}
        onChange={(ink_saving) => onChange({ ink_saving })}
      />
      <Choice
        legend={say.sides}
        value={order.two_sided}
        choices={[
          { value: true, ...say.twoSided },
          { value: false, ...say.oneSided },
        ]}
        onChange={(two_sided) => onChange({ two_sided })}
      />
    </>
  );
}

function Parts({
  proof,
  ticked,
  onChange,
}: {
  proof: Proof;
  ticked: Order["ticked"];
  onChange(ticked: Order["ticked"]): void;
}) {
  const on = proof.parts.filter(({ id, pages }) => ticked[id] ?? pages > 0).map(({ id }) => id);
  const toggle = (id: string) => onChange({ ...ticked, [id]: !on.includes(id) });
  return (
    <details>
      <summary>{w.print.parts}</summary>
      {proof.parts.map(({ id, title, pages }) => (
        <Check key={id} checked={on.includes(id)} onChange={on.join() === id ? undefined : () => toggle(id)}>
          {title} {pages > 0 && <small>{w.print.pages(pages)}</small>}
        </Check>
      ))}
    </details>
  );
}
