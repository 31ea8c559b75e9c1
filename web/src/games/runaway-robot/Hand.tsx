import { useLoaded } from "../../shell/link/useLoaded";
import { Button } from "../../shell/ui/Button";
import { percent } from "../../shell/wording";
import { t } from "../../shell/words.en";
import { AnswerChip } from "./AnswerChip";
import { Front } from "./art/Pieces";
import { ofType, robotName, tileOf } from "./lookup";
import type { Playing } from "./types";
import type { Place, Reference } from "./types.gen";
import { w } from "./words.en";

interface HandProps extends Playing {
  helper: number | null;
  onPick(helper: number | null): void;
}

/** Shows the player's Helpers. Out of turn a Helper can still be picked up, to read its answers. */
export function Hand({ view, reference, legal, helper, onPick }: HandProps) {
  const playable = ofType(legal, "place").map((place) => place.helper);
  if (!view.hand.length) return <p class="hint">{w.hand.empty}</p>;
  return (
    <>
      {helper !== null && <Answers reference={reference} helper={helper} />}
      <fieldset class="rr-hand" aria-label={w.hand.label}>
        {view.hand.map((number) => {
          const tile = tileOf(reference, number);
          return (
            <button
              key={number}
              type="button"
              class={`rr-helper ${playable.includes(number) ? "rr-playable" : ""}`}
              aria-pressed={number === helper}
              onClick={() => onPick(number === helper ? null : number)}
            >
              <Front tile={tile} />
              <span aria-hidden="true">{w.asks[tile.asks]}</span>
              <span class="unseen">{w.hand.helper(tile)}</span>
            </button>
          );
        })}
      </fieldset>
    </>
  );
}

export function Answers({ reference, helper }: { reference: Reference; helper: number }) {
  return (
    <ul class="rr-answers" aria-label={w.hand.answers}>
      {tileOf(reference, helper).answers.map((answer) => (
        <li key={w.answer(answer)}>
          <AnswerChip answer={answer} />
          <span class="unseen">{w.answer(answer)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Shows a placement before it is made, with what the server says can be known of its answer. */
export function Confirm(props: Playing & { place: Place; heading?: string; onCancel(): void }) {
  const { view, reference, place, preview, act, onCancel } = props;
  const { value } = useLoaded(JSON.stringify([place, view.log.length]), () => preview(place));
  const own = place.seat === view.seat && !view.puzzle;
  const robot = robotName(props, place);
  const certain = value?.answers.filter(({ numbers }) => numbers.length).length === 1;
  const heading = own ? w.hand.willShow : certain ? w.hand.known : w.hand.couldLeave;
  return (
    <>
      <p class="rr-confirm">{props.heading ?? heading(robot)}</p>
      <ul class="rr-answers rr-preview" aria-label={w.hand.answers}>
        {tileOf(reference, place.helper).answers.map((answer, index) => {
          const prospect = value?.answers[index];
          const possible = prospect && prospect.numbers.length > 0;
          return (
            <li key={w.answer(answer)} class={!prospect ? "" : possible ? "rr-possible" : "rr-impossible"}>
              <AnswerChip answer={answer} />
              <span class="unseen">{w.answer(answer)}: </span>
              {prospect && (
                <span>{!possible ? w.hand.ruledOut : own ? w.hand.theAnswer : prospect.numbers.join(" ")}</span>
              )}
              {possible && !own && prospect.chance !== null && <small>{percent(prospect.chance)}</small>}
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <Button onClick={onCancel}>{t.back}</Button>
        <Button kind="primary" onClick={() => act(place)}>
          {w.hand.ask}
        </Button>
      </div>
    </>
  );
}
