import { lastOf } from "../../shell/lists";
import { Icon } from "../../shell/ui/Icon";
import { Guesses } from "../Guesses";
import { Front, Runaway, Token } from "./art/Pieces";
import { describe, tileOf } from "./lookup";
import type { Ended } from "./types";
import { w } from "./words.en";

const CONFETTI = 18;

export function Result(props: Ended) {
  const { view, reference, seats, outcome } = props;
  if (!view.reveal) return null;
  const { runaway, guesses } = view.reveal;
  const won = outcome.winners.length > 0;
  const last = lastOf(view.log);
  const why =
    outcome.reason === "wrong_declaration" && last
      ? w.result.wrongDeclaration(describe(props, last))
      : w.result.rightGuesses(guesses.filter((guess) => guess === runaway).length, view.needed, won);
  return (
    <section class={`rr-result ${won ? "rr-won" : "rr-lost"}`}>
      {won &&
        Array.from({ length: CONFETTI }, (_, index) => (
          <i key={index} style={{ "--i": index, "--scatter": Math.sin(index * 7).toFixed(3) }} />
        ))}
      <div class="rr-unmasked">
        <span class="rr-tile">
          <Front tile={tileOf(reference, runaway)} />
        </span>
        {!won && <Runaway />}
      </div>
      <div class="rr-verdict" role="status">
        <h2>{won ? w.result.caught : w.result.escaped}</h2>
        <p>
          <strong>{w.result.wasRobot(runaway)}</strong>
        </p>
        <p>{why}</p>
        {won && view.hints && view.seat !== null && <p class="rr-dare">{w.result.dare}</p>}
      </div>
      <ul class="rr-guesses">
        {guesses.map(
          (guess, seat) =>
            guess !== null && (
              <li key={seat}>
                <bdi>{seats[seat]?.name}</bdi> <span class="unseen">{w.result.guess(guess, guess === runaway)}</span>
                <Token tile={tileOf(reference, guess)} />
                <Icon name={guess === runaway ? "check" : "close"} />
              </li>
            ),
        )}
      </ul>
      <Guesses predictions={props.predictions} told={w.watching.told} isRight={(choice) => choice === `${runaway}`} />
    </section>
  );
}
