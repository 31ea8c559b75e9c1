import { useEffect, useRef, useState } from "preact/hooks";
import { lastOf } from "../../shell/lists";
import { Button } from "../../shell/ui/Button";
import { toast } from "../../shell/ui/Toasts";
import { t } from "../../shell/words.en";
import { Board, Log, Notes } from "./Board";
import { coaching, useCoach } from "./coach";
import { Dock } from "./Dock";
import { Honour } from "./Honour";
import { isAt, ofType } from "./lookup";
import { marksOn, pencilled } from "./marks";
import { RobotSheet } from "./RobotSheet";
import { Rows } from "./Rows";
import { Status } from "./Status";
import { sounds } from "./sounds";
import type { Playing, Spot } from "./types";
import { type Selection, useSelection } from "./useSelection";
import { useSounds } from "./useSounds";
import { Watching } from "./Watching";
import { w } from "./words.en";

/** Someone who has touched the table this recently is busy with it, and it is not scrolled under them. */
const BUSY_MS = 4000;

export function Play(given: Playing) {
  const { view, seats, prediction } = given;
  const coach = useCoach(given);
  const props = coach ? { ...given, legal: coach.legal } : given;
  const selection = useSelection(props);
  const { helper, targets, place, guessing } = selection;
  const flips = ofType(props.legal, "flip");
  const [studied, setStudied] = useState<Spot | null>(null);
  const [predicting, setPredicting] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const touchedAt = useRef(-BUSY_MS);
  const show = (selector: string) => scroller.current?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  useSounds(given, sounds.helperAnswers);

  // The dock grows and shrinks, and must not hide what it is about.
  const subject =
    coach?.focus || (guessing || (predicting && prediction) ? "board" : place ? "chosen" : helper ? "target" : null);
  useEffect(() => {
    if (subject) show(`.rr-${subject}`);
  }, [subject, helper, place?.seat, place?.slot]);
  useEffect(() => {
    if (lastOf(view.log)?.by === view.seat) touchedAt.current = -BUSY_MS; // Those touches made the move.
    if (!subject && performance.now() > touchedAt.current + BUSY_MS) show(".rr-latest");
  }, [view.log.length]);

  function tapRobot(spot: Spot) {
    if (targets.some((target) => isAt(target, spot))) selection.aim(spot);
    else if (coach?.scripted && !flips.some((flip) => isAt(flip, spot))) toast(w.coach.notThat);
    else setStudied(spot);
  }

  function pickHelper(number: number | null) {
    const offered = number === null || ofType(props.legal, "place").some((each) => each.helper === number);
    if (coach?.scripted && !offered) toast(w.coach.notThat);
    else selection.pickHelper(number);
  }

  const handling = {
    targets,
    chosen: place ?? null,
    flippable: flips,
    pencilled: (spot: Spot) => pencilled(props, spot),
    onTap: tapRobot,
  };
  function predict(number: number) {
    setPredicting(false);
    prediction?.make(String(number));
  }
  const watcherPicks = prediction?.choices.length ? { picked: Number(prediction.chosen), onPick: predict } : undefined;
  const picking = guessing ? { picked: selection.guess?.number ?? null, onPick: selection.pickSuspect } : watcherPicks;
  return (
    <>
      <Status
        {...props}
        advice={advice(props, selection)}
        coaching={coach && (coach.intro ?? coaching(given, selection))}
      />
      <div
        class={`scroller rr-play ${coach?.focus ? `rr-focus-${coach.focus}` : ""}`}
        ref={scroller}
        onPointerDown={() => {
          touchedAt.current = performance.now();
        }}
      >
        <div class="columns">
          <div>
            {view.seat !== null && seats.filter((seat) => !seat.bot).length > 1 && <Honour />}
            <Rows {...props} handling={handling} />
          </div>
          <div>
            <Board {...props} marks={view.seat === null ? undefined : marksOn(props)} picking={picking} />
            {view.seat !== null && <Notes {...props} />}
            <Log {...props} />
          </div>
        </div>
      </div>
      {view.seat !== null && (
        <div class="dock">
          <Dock {...props} selection={{ ...selection, pickHelper }} />
          {coach?.intro && (
            <Button kind="primary" onClick={coach.turnPage}>
              {t.next}
            </Button>
          )}
        </div>
      )}
      {prediction && (
        <Watching {...props} prediction={prediction} choosing={predicting} onChoose={() => setPredicting(true)} />
      )}
      {studied && <RobotSheet {...props} spot={studied} onClose={() => setStudied(null)} />}
    </>
  );
}

function advice({ legal }: Playing, { place, targets }: Selection): string | undefined {
  if (place) return w.status.confirm;
  if (targets.length) return w.status.pickRobot;
  if (ofType(legal, "place").length) return w.status.pickHelper;
  if (ofType(legal, "flip").length) return w.status.canFlip;
  return ofType(legal, "declare").length ? w.status.canDeclare : undefined;
}
