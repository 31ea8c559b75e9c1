import { Factory } from "../art/Factory";
import { Fate } from "../art/Fate";
import { Token } from "../art/Pieces";
import { tileOf } from "../lookup";
import { Mark } from "../Mark";
import { reasonFor } from "../Result";
import { words } from "../show.en";
import type { Ended } from "../types";
import { w } from "../words.en";
import { Bench } from "./Bench";
import { layoutOf } from "./layout";

export function StageResult(ended: Ended) {
  const { view, reference, outcome, predictions = [] } = ended;
  if (!view.reveal) return null;
  const { runaway, guesses, hands } = view.reveal;
  const won = outcome.winners.length > 0;
  const layout = layoutOf(view.rows);
  const watchers = predictions.filter(({ choice }) => choice === `${runaway}`).map(({ name }) => name);
  return (
    <div class="rr-stage rr-at-rest">
      <Factory />
      <div class="rr-set">
        <div class={`rr-headline ${won ? "rr-won" : "rr-lost"}`}>
          <Fate tile={tileOf(reference, runaway)} caught={won} />
          <div>
            <h2>
              {won ? w.result.caught : w.result.escaped} <span>{w.result.wasRobot(runaway)}</span>
            </h2>
            <p>{reasonFor(ended)}</p>
            {predictions.length > 0 && (
              <p>{watchers.length ? words.ending.watchersRight(watchers) : words.ending.noWatcherRight}</p>
            )}
          </div>
        </div>
        {guesses.map((guess, seat) => (
          <Bench key={seat} {...ended} layout={layout} seat={seat} mood={won ? "happy" : "sad"}>
            <p class="rr-what" aria-hidden="true">
              {guess !== null ? words.stage.guessed : hands[seat]?.length ? w.rows.held : ""}
            </p>
            {guess === null ? (
              <p class="rr-still-held">
                <span class="unseen">{`${w.rows.held} ${hands[seat]?.join(", ")}`}</span>
                {hands[seat]?.map((number) => (
                  <Token key={number} tile={tileOf(reference, number)} />
                ))}
              </p>
            ) : (
              <p class="rr-guessed">
                <span class="unseen">{w.result.guess(guess, guess === runaway)}</span>
                <Token tile={tileOf(reference, guess)} />
                <Mark right={guess === runaway} />
              </p>
            )}
          </Bench>
        ))}
      </div>
    </div>
  );
}
