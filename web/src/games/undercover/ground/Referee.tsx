import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import { nameOf } from "../lookup";
import type { Action, Ground, Playing } from "../types";
import { w as main } from "../words.en";
import { Names } from "./Names";
import { w } from "./words.en";

type Fact = Extract<Action, { type: "correct" }>["fact"];
type Refereeing = Playing<Ground> & { referee(action: Action): Promise<boolean> };

/** Shows the host's own buttons, which need no seat: to start, to correct a report, and to let a result stand. */
export function Referee(props: Playing<Ground>) {
  const { view, referee } = props;
  const [correcting, setCorrecting] = useState(false);
  if (!referee) return null;
  return (
    <>
      {view.starts === null && <Button onClick={() => referee({ type: "call-start" })}>{main.ground.begin}</Button>}
      <div class="buttons uc-referee">
        {(view.under_way || view.check || view.heat > 0) && (
          <Button onClick={() => setCorrecting(true)}>{w.correct}</Button>
        )}
        {view.check && (
          <Button kind="primary" onClick={() => referee({ type: "confirm" })}>
            {w.confirm}
          </Button>
        )}
      </div>
      {correcting && <Correction {...props} referee={referee} onClose={() => setCorrecting(false)} />}
    </>
  );
}

/** Asks what really happened, and never shows what was reported, since the host may be playing. */
function Correction(props: Refereeing & { onClose(): void }) {
  const { view, seats, referee, onClose } = props;
  const { options, track, balls } = view.board;
  const [piece, setPiece] = useState<number | null>(null);
  const [naming, setNaming] = useState(false);
  const player = view.pieces[piece ?? -1];
  if (!player) {
    const begun = view.heat + Number(view.under_way || !!view.check);
    return (
      <Sheet title={w.whose} onClose={onClose}>
        <Names {...props} pieces={view.pieces.filter(({ heat }) => heat < begun)} onPick={setPiece} />
      </Sheet>
    );
  }
  const name = nameOf(view, seats, player.id);
  const send = async (fact: Fact, by: number | null = null) =>
    (await referee({ type: "correct", piece: player.id, fact, by })) && onClose();
  if (naming) {
    return (
      <Sheet title={w.tappedBy(name)} onClose={onClose}>
        <Names {...props} pieces={view.pieces.filter((each) => each !== player)} onPick={(by) => send("tapped", by)} />
      </Sheet>
    );
  }
  const facts: (Fact | false)[] = [
    ...((track ? ["did-not-finish", "finished"] : ["not-tapped", "tapped"]) as Fact[]),
    player.blow?.kind === "no" && "not-asked",
    (!!track || player.role === "officer") && player.balls < balls && "did-not-throw",
  ];
  return (
    <Sheet title={w.whatHappened(name)} onClose={onClose}>
      {facts.map(
        (fact) =>
          fact && (
            <Button key={fact} onClick={() => (fact === "tapped" ? setNaming(true) : send(fact))}>
              {w.facts(name, options)[fact]}
            </Button>
          ),
      )}
      <p class="hint">{w.allAreTold}</p>
    </Sheet>
  );
}
