import { useRef } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Guesses } from "../../Guesses";
import { Review } from "../career/Review";
import { guessedRight, headlineOf, inCharacter, MOST_RAMPAGE, rampageOf } from "../facts";
import { guessName, INVESTIGATOR, nameOf, SUSPECT } from "../lookup";
import { ministryLook } from "../ministry";
import { Notes } from "../parts/Notes";
import { Scores } from "../scenarios/Night";
import type { Ended } from "../types";
import { w } from "../words.en";
import { Form } from "./Form";
import { Hindsight } from "./Hindsight";
import { findingsOf, Reasons } from "./Reasons";
import { savePicture } from "./savePicture";

export function Result(ended: Ended) {
  const props = inCharacter(ended);
  const { view, outcome, predictions } = props;
  const { stage, seat } = view;
  const [title, why] = headlineOf(props);
  const stopped = outcome.reason === "stopped";
  const own = seat !== null && !props.byName && !stopped && (outcome.winners.includes(seat) ? "won" : "lost");
  const others = outcome.winners.filter((each) => own !== "won" || each !== seat).map((each) => nameOf(props, each));
  return (
    <div class={`ic ic-result ${stage.type}`} ref={ministryLook}>
      <div>
        <section class={`ic-verdict ${outcome.reason}`}>
          {own && <p class="ic-label">{w.result[own]}</p>}
          <h2>{title}</h2>
          <p>{why}</p>
          {own === "won" && others.length > 0 && <p>{w.result.alsoWon(others)}</p>}
          {own !== "won" && !stopped && <p>{w.result.winners(others)}</p>}
          {!stopped && (
            <Guesses
              predictions={predictions}
              told={(guess) => w.prediction.told(guessName(props, guess))}
              isRight={(guess) => guessedRight(props, guess)}
            />
          )}
        </section>
        <Hindsight {...props} />
        <Review {...props} />
        <Reasons {...props} findings={findingsOf(props)} />
        {stage.type === "calibration-night" && <Scores {...props} stage={stage} />}
      </div>
      {stage.type === "interview" && !stopped && <FormActions {...props} />}
    </div>
  );
}

/** Shows what is left to do with the form: an apology, a rampage, and saving it. */
function FormActions(props: Ended) {
  const { view, seats, outcome, note } = props;
  const svg = useRef<SVGSVGElement>(null);
  const written = seats[view.seat ?? -1]?.notes ?? {};
  const stamps = rampageOf(props);
  return (
    <div class="ic-filing">
      {note && view.seat === INVESTIGATOR && outcome.reason === "wrongful_stamp" && (
        <Notes label={w.form.apologise} saved={written.apology} onSave={(text) => note("apology", text)} />
      )}
      {note && view.seat === SUSPECT && outcome.reason === "killed" && stamps < MOST_RAMPAGE && (
        <Button kind="danger" onClick={() => note("rampage", String(stamps + 1))}>
          {w.form.rampage}
        </Button>
      )}
      <Form {...props} svg={svg} />
      <Button onClick={() => svg.current && savePicture(svg.current, w.form.fileName)}>{w.form.save}</Button>
    </div>
  );
}
