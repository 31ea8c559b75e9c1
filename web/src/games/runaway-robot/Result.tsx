import { lastOf } from "../../shell/lists";
import { Avatar } from "../../shell/ui/Avatar";
import { Icon } from "../../shell/ui/Icon";
import { Guesses } from "../Guesses";
import { Confetti } from "./art/Confetti";
import { Fate } from "./art/Fate";
import { Token } from "./art/Pieces";
import { describe, tileOf } from "./lookup";
import { verdictOn } from "./puzzle/ending";
import type { Ended } from "./types";
import { w } from "./words.en";

/** Returns why the game was won or lost. */
export function reasonFor(ended: Ended): string {
  const { view, outcome } = ended;
  const last = lastOf(view.log);
  if (view.puzzle) return verdictOn({ ...ended, puzzle: view.puzzle });
  if (outcome.reason === "wrong_declaration" && last) return w.result.wrongDeclaration(describe(ended, last));
  const right = view.reveal?.guesses.filter((guess) => guess === view.reveal?.runaway) ?? [];
  return w.result.rightGuesses(right.length, view.needed, outcome.winners.length > 0);
}

/** Returns whether the clues were to blame for the wrong guesses that lost the game. */
export function lessonOf({ view, seats, byName }: Ended): string | undefined {
  const wrong = (view.puzzle ? [] : (view.reveal?.doubts ?? [])).flatMap((left, seat) =>
    left ? [{ name: seats[seat]?.name ?? "", left, you: seat === view.seat && !byName }] : [],
  );
  const inDoubt = wrong.filter(({ left }) => left > 1);
  const shown = inDoubt.find(({ you }) => !you) ?? inDoubt[0] ?? wrong[0];
  return shown && (shown.left > 1 ? w.result.tooFewClues(shown) : w.result.enoughClues(shown));
}

export function Result(props: Ended) {
  const { view, reference, seats, outcome } = props;
  if (!view.reveal) return null;
  const { runaway, guesses } = view.reveal;
  const won = outcome.winners.length > 0;
  const lesson = lessonOf(props);
  return (
    <section class={`rr-result ${won ? "rr-won" : "rr-lost"}`}>
      {won && <Confetti />}
      <Fate tile={tileOf(reference, runaway)} caught={won} />
      <div class="rr-verdict" role="status">
        <h2>{won ? w.result.caught : w.result.escaped}</h2>
        <p>
          <strong>{w.result.wasRobot(runaway)}</strong>
        </p>
        <p>{reasonFor(props)}</p>
        {won && view.hints && view.seat !== null && seats.filter(({ bot }) => !bot).length > 1 && (
          <p class="rr-dare">{w.result.dare}</p>
        )}
      </div>
      <ul class="rr-guesses">
        {guesses.map(
          (guess, seat) =>
            guess !== null &&
            !view.puzzle && (
              <li key={seat}>
                <Avatar of={seats[seat] ?? { name: "" }} mood={guess === runaway ? "happy" : "sad"} />
                <bdi>{seats[seat]?.name}</bdi> <span class="unseen">{w.result.guess(guess, guess === runaway)}</span>
                <Token tile={tileOf(reference, guess)} />
                <Icon name={guess === runaway ? "check" : "close"} />
              </li>
            ),
        )}
      </ul>
      {lesson && <p class="rr-lesson">{lesson}</p>}
      <Guesses predictions={props.predictions} told={w.watching.told} isRight={(choice) => choice === `${runaway}`} />
    </section>
  );
}
