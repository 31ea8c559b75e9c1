import { useRef } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Guesses } from "../../Guesses";
import { guessName, INVESTIGATOR, nameOf, SUSPECT, seatIn } from "../lookup";
import { ministryLook } from "../ministry";
import { Notes } from "../parts/Notes";
import { results } from "../results.en";
import { Scores } from "../scenarios/Night";
import type { Ended } from "../types";
import { w } from "../words.en";
import { Form, MOST_RAMPAGE } from "./Form";
import { savePicture } from "./savePicture";

export function Result(props: Ended) {
  const { view, outcome, predictions } = props;
  const { stage, seat } = view;
  const robotCards = (view.reveal?.cards ?? []).map((held) => held.filter(({ card }) => card.type !== "human").length);
  const robots = robotCards.flatMap((count, each) => (count ? [nameOf(props, each)] : []));
  function isRight(guess: string) {
    const named = seatIn(guess);
    return named === null ? (guess === "robot") === robots.length > 0 : robotCards[named] === Math.max(...robotCards);
  }
  const [title, why] = results[outcome.reason]?.({
    investigator: nameOf(props, INVESTIGATOR),
    suspect: nameOf(props, SUSPECT),
    robots,
    elected: nameOf(props, stage.type === "great-debate" ? stage.elected : null),
    room: stage.type === "two-roombas" && stage.freed ? w.channels[stage.freed] : "",
  }) ?? [outcome.reason, ""];
  const stopped = outcome.reason === "stopped";
  const own = seat !== null && !props.byName && !stopped && (outcome.winners.includes(seat) ? "won" : "lost");
  return (
    <div class={`ic ic-result ${stage.type}`} ref={ministryLook}>
      <div>
        <section class={`ic-verdict ${outcome.reason}`}>
          {own && <p class="ic-label">{w.result[own]}</p>}
          <h2>{title}</h2>
          <p>{why}</p>
          {!stopped && <p>{w.result.winners(outcome.winners.map((each) => nameOf(props, each)))}</p>}
          {!stopped && (
            <Guesses
              predictions={predictions}
              told={(guess) => w.prediction.told(guessName(props, guess))}
              isRight={isRight}
            />
          )}
        </section>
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
  const stamps = Number(written.rampage ?? 3) || 0;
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
