import { useState } from "preact/hooks";
import { type AnyGame, useGame } from "../games";
import { unpacked } from "../home/SharedDeal";
import { getJson, messageOf, postJson } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { PackList } from "../lobby/Packs";
import { recall, remember } from "../preferences";
import type { KitOrder, PackView, Proof, SentPack } from "../types.gen";
import { Button } from "../ui/Button";
import { Check } from "../ui/Check";
import { Choice } from "../ui/Choice";
import { Stepper } from "../ui/Stepper";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { PackSheet } from "./PackSheet";
import { Preview } from "./Preview";
import { Remarks } from "./Remarks";
import { checker, type SendPack, saveFile } from "./requests";
import { useLatest } from "./useLatest";
import { Workbench, type WorkshopProps } from "./Workbench";
import { w } from "./words.en";

type Held = SentPack & PackView;
type Order = Required<Omit<KitOrder, "packs">>;

/** Those of the room or the drawing that it was opened from. */
async function packsBrought({ game, room, packed }: WorkshopProps): Promise<Held[]> {
  const drawn = packed && unpacked(packed)?.pack;
  const sent = drawn ? [drawn] : room ? await getJson<(SentPack & { game: string })[]>(`api/rooms/${room}/packs`) : [];
  const ours = sent.filter((pack) => !("game" in pack) || pack.game === game);
  const reports = await Promise.all(ours.map((pack) => checker(game)(JSON.stringify(pack.content), pack.name, false)));
  return ours.map(({ name, content, replace = false }, at) => ({
    name,
    content,
    replace,
    summary: reports[at]?.summary ?? "",
  }));
}

export function PrintPage(props: WorkshopProps) {
  const game = useGame(props.game);
  const brought = useLoaded(props.game, () => packsBrought(props));
  if (!game.value || !brought.value) return <WaitingPage error={game.error ?? brought.error} />;
  return <Press {...props} module={game.value} brought={brought.value} />;
}

function usualPaper(): Order["paper"] {
  const kept = recall("paper");
  return kept === "letter" || (kept === null && /-(US|CA|MX|PH)$/.test(navigator.language)) ? "letter" : "a4";
}

function Press(props: WorkshopProps & { module: AnyGame; brought: Held[] }) {
  const { game, module } = props;
  const [order, setOrder] = useState<Order>({
    players: null,
    options: {},
    paper: usualPaper(),
    ink_saving: false,
    two_sided: true,
    parts: null,
  });
  const [packs, setPacks] = useState(props.brought);
  const [loading, setLoading] = useState(false);
  const question = JSON.stringify({ ...order, packs: packs.map(({ summary, ...sent }) => sent) });
  const {
    value: proof,
    error,
    fresh,
  } = useLatest(question, (asked) => postJson<Proof>(`api/games/${game}/kit`, JSON.parse(asked)));
  const change = (part: Partial<Order>) => setOrder({ ...order, ...part });

  function changePacks(now: Held[]) {
    setPacks(now);
    change({ options: {}, parts: null }); // They may name cards that have gone.
  }
  const send: SendPack = async (file, name, replace) => {
    const report = await checker(game)(file, name, replace);
    if (report.pack) {
      const added = { name: report.pack.name, content: report.pack.content, replace, summary: report.summary };
      changePacks([...packs.filter((pack) => pack.name !== added.name), added]);
    }
    return report;
  };
  const save = (pdf: string) =>
    saveFile(
      `${game}.pdf`,
      Uint8Array.from(atob(pdf), (each) => each.charCodeAt(0)),
      "application/pdf",
    );
  const ready = fresh && !error && proof;

  return (
    <Workbench
      {...props}
      title={w.print.title}
      back={props.packed ? [t.packs.toEditor, `edit/${game}${props.room ? `?room=${props.room}` : ""}`] : undefined}
      dock={
        <>
          {fresh && <Remarks kind="bad" lines={error ? [messageOf(error)] : []} />}
          <Button kind="primary" disabled={!ready} onClick={() => ready && save(ready.pdf)}>
            {proof && fresh ? w.print.save(proof.pages) : w.print.working}
          </Button>
        </>
      }
    >
      <div>
        <section class="panel">
          <h2>{w.print.kit}</h2>
          {proof && (
            <Stepper
              label={w.print.players}
              value={order.players ?? proof.players}
              least={proof.player_counts[0] ?? 1}
              most={proof.player_counts.at(-1) ?? 1}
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
          {proof && <Parts proof={proof} chosen={order.parts} onChange={(parts) => change({ parts })} />}
          <PackList packs={packs} onRemove={(name) => changePacks(packs.filter((pack) => pack.name !== name))} />
          <Button icon="plus" onClick={() => setLoading(true)}>
            {t.packs.load}
          </Button>
          <Remarks kind="doubtful" lines={proof?.warnings ?? []} />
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
  chosen,
  onChange,
}: {
  proof: Proof;
  chosen: Order["parts"];
  onChange(parts: Order["parts"]): void;
}) {
  const on: string[] = chosen ?? proof.parts.filter((part) => part.pages).map((part) => part.id);
  function toggle(id: string) {
    const [first, ...rest] = on.includes(id) ? on.filter((each) => each !== id) : [...on, id];
    if (first) onChange([first, ...rest]);
  }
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
