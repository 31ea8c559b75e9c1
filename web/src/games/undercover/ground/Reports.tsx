import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import { toast } from "../../../shell/ui/Toasts";
import { nameOf } from "../lookup";
import type { Action, Ground, Playing } from "../types";
import { w } from "../words.en";
import { Names } from "./Names";

type Report = { about: "handshake" | "throw"; piece?: number | null } | { about: "question" | "finish" };

type Reporting = Playing<Ground> & { onAnswer(well: boolean): void };

/**
 * Shows the buttons that report a kill or a throw. Everyone has the same buttons, and each report takes the same
 * presses whatever it says.
 */
export function Reports(props: Reporting) {
  const { view } = props;
  const { options, track } = view.board;
  const [report, setReport] = useState<Report | null>(null);
  return (
    <>
      {track ? (
        <WaitCounter seconds={view.board.cards[view.me?.card ?? 0]?.wait ?? 0} />
      ) : (
        <Button kind="primary" onClick={() => setReport({ about: "handshake" })}>
          {w.ground.handshake}
        </Button>
      )}
      <div class="buttons">
        <Button onClick={() => setReport({ about: "throw" })}>{w.ground.threw(options)}</Button>
        <Button onClick={() => setReport({ about: track ? "finish" : "question" })}>
          {track ? w.ground.finished : w.ground.asked}
        </Button>
      </div>
      {report && <ReportSheet {...props} report={report} onChange={setReport} />}
    </>
  );
}

function ReportSheet(props: Reporting & { report: Report; onChange(report: Report | null): void }) {
  const { view, seats, act, report, onChange, onAnswer } = props;
  const { options } = view.board;
  const close = () => onChange(null);
  const sheet = (title: string, answers: [string, Action, (() => void)?][]) => (
    <Sheet title={title} onClose={close}>
      <div class="buttons uc-answers">
        {answers.map(([label, action, then]) => (
          <Button
            key={label}
            onClick={async () => {
              const taken = await act(action);
              close();
              if (taken) then?.();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Sheet>
  );
  if (report.about === "finish") return sheet(w.ground.finishSure, [[w.ground.record, { type: "finish" }]]);
  if (report.about === "question") {
    const answer = () => onAnswer(!!view.me?.alive);
    return sheet(w.ground.askedSure(options), [[w.ground.showAnswer, { type: "asked" }, answer]]);
  }
  const shaking = report.about === "handshake";
  const piece = "piece" in report ? report.piece : undefined;
  if (piece === undefined) {
    const others = view.pieces.filter(({ id, in_play, role }) => id !== view.you && (shaking || (in_play && !role)));
    return (
      <Sheet title={shaking ? w.ground.withWhom : w.ground.atWhom(options)} onClose={close}>
        {!shaking && (
          <Button onClick={() => onChange({ about: "throw", piece: null })}>{w.ground.missed(options)}</Button>
        )}
        <Names
          {...props}
          pieces={others}
          onPick={(id) => onChange({ about: shaking ? "handshake" : "throw", piece: id })}
        />
      </Sheet>
    );
  }
  const name = nameOf(view, seats, piece);
  if (shaking && piece !== null) {
    const noted = () => options.corrections || toast(w.ground.noted);
    return sheet(w.ground.wereYouTapped(name), [
      [w.ground.notTapped, { type: "shook", piece, tapped: false }, noted],
      [w.ground.tapped, { type: "shook", piece, tapped: true }, noted],
    ]);
  }
  const question = piece === null ? w.ground.missSure(options) : w.ground.hitSure(name, options);
  return sheet(question, [[w.ground.record, { type: "throw", piece }]]);
}

/** It makes no sound, since the length of the wait would tell those nearby which card this is. */
function WaitCounter({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(0);
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setLeft(left - 1), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <Button kind={left ? "plain" : "primary"} icon="clock" onClick={() => setLeft(left || seconds)}>
      {left ? w.ground.waiting(left) : w.ground.wait}
    </Button>
  );
}
