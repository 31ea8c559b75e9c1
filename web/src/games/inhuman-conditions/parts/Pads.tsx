import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { useTicking } from "../../../shell/ui/useTicking";
import { can, offered } from "../lookup";
import { docksLastWord } from "../talking";
import type { Action, Playing } from "../types";
import type { Own, PadView } from "../types.gen";
import { w } from "../words.en";
import { CardButton } from "./Inducer";

const REMARK_MS = 6000;

function standing(props: Playing, own: Own): string {
  const kinds = own.cards.map(({ card }) => card.type);
  if (!own.in_force) return w.pads.notInForce;
  if (can(props, "kill")) return w.pads.mayKill;
  if (own.pads.some((pad) => pad.hinted)) return w.pads.hint;
  if (kinds.includes("patient")) return w.pads.debt(own.debt);
  if (!kinds.includes("violent")) return w.pads.human;
  if (own.obsession_ends === null) return w.pads.drives(own.pads.filter((pad) => pad.count === pad.goal).length);
  return own.owes ? w.pads.wait(own.obsession_ends - (props.now?.() ?? 0)) : w.pads.obsessionDone;
}

function padLabel({ view }: Playing, { hinted, kind }: PadView): string {
  if (hinted) return w.pads.hinted;
  // A typed game's pads are too narrow for the reason.
  return view.talk === "voice" && (kind === "tally" || kind === "dodge") ? w.pads.decoy : w.pads.kinds[kind];
}

function padText({ view }: Playing, pad: PadView): string {
  if (pad.kind === "penalty") return w.pads.penalty(view.perma_penalty !== null);
  return pad.kind === "dodge" ? w.pads.dodge : pad.text;
}

/** Shows the Suspect's private counters. They look the same for every card, and a refusal is only a quiet line. */
export function Pads({ own, children, ...props }: Playing & { own: Own; children?: ComponentChildren }) {
  const [remark, setRemark] = useState<string | null>(null);
  useTicking();
  useEffect(() => {
    const timer = setTimeout(() => setRemark(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  const attempt = async (action: Action) => setRemark(await props.attempt(action));
  const breath = own.pads.findIndex((pad) => pad.kind === "breath");
  const shown = own.pads.length - (breath < 0 ? 0 : 1);
  const decoy = async () => setRemark((await props.attempt({ type: "tap", pad: breath })) ?? w.pads.breathed);
  const interview = props.view.stage.type === "interview";
  const killer = own.cards[0]?.card.type === "violent";
  return (
    <div class="ic-private">
      <div class={`ic-pads ${shown > 3 ? "many" : ""}`}>
        {own.pads.map(
          (pad, index) =>
            index !== breath && (
              <button key={index} type="button" class="ic-pad" onClick={() => attempt({ type: "tap", pad: index })}>
                <span class="ic-label">
                  {padLabel(props, pad)} <b>{pad.goal ? `${pad.count}/${pad.goal}` : `×${pad.count}`}</b>
                </span>
                <span>{padText(props, pad)}</span>
              </button>
            ),
        )}
      </div>
      <p class={`ic-standing ${remark ? "news" : ""}`}>{remark ?? standing(props, own)}</p>
      <div class="buttons ic-even">
        <CardButton view={props.view} short />
        {children}
        <Button onClick={() => attempt({ type: "undo" })}>{w.pads.undo}</Button>
        {interview && (
          <Button onClick={() => (killer ? attempt({ type: "kill" }) : decoy())}>
            {killer ? w.pads.kill : w.pads.breathe}
          </Button>
        )}
      </div>
      {!docksLastWord(props.view) && <LastWord {...props} onAttempt={attempt} />}
    </div>
  );
}

/** Shows one button in one place, whether it finishes the answer or gives the game away. */
export function LastWord({ onAttempt, ...props }: Playing & { onAttempt(action: Action): unknown }) {
  const [sure, setSure] = useState(false);
  const { step, talk } = props.view;
  const [malfunction] = offered(props, "malfunction");
  if (malfunction) {
    return (
      <Button kind="primary" onClick={() => (sure ? onAttempt(malfunction) : setSure(true))}>
        {sure ? w.pads.malfunctionSure : w.pads.malfunction}
      </Button>
    );
  }
  if (!can(props, "finish") || (step === "conversation" && talk === "text")) return null;
  return (
    <Button kind="primary" onClick={() => onAttempt({ type: "finish" })}>
      {w.finish[step] ?? w.done}
    </Button>
  );
}
