import type { ReviewProps } from "../../shell/games";
import { Icon } from "../../shell/ui/Icon";
import { describe, robotName } from "./lookup";
import { OddsChart, SeatMark } from "./OddsChart";
import type { Place, Reviewed, Types } from "./types.gen";
import { w } from "./words.en";

function isPlayed(place: Place, move: Reviewed["move"]) {
  return move.type === "placed" && move.helper === place.helper && move.seat === place.seat && move.slot === place.slot;
}

export function Review({ review, view, reference, seats, step, onStep }: ReviewProps<Types>) {
  const scene = { view, reference, seats, byName: true };
  const missed = review.moves.filter((move) => move.better).length;
  const odds = (shares: number[]) => (
    <span class="rr-odds">
      {shares.map((share, seat) => (
        <span key={seat}>{w.review.odds(seats[seat]?.name ?? "", share)}</span>
      ))}
    </span>
  );
  return (
    <section class="panel rr-review">
      <h2>{w.review.title}</h2>
      <p class="hint">{w.review.help}</p>
      <OddsChart review={review} step={step} />
      <p class="rr-legend">
        {seats.map(({ name }, seat) => (
          <span key={seat}>
            <svg viewBox="-7 -7 14 14" aria-hidden="true">
              <SeatMark seat={seat} x={0} y={0} />
            </svg>
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
      <p>
        {missed ? w.review.someBetter(missed) : w.review.noneBetter} {w.review.tapOne}
      </p>
      <ol start={0}>
        <li>
          <button type="button" aria-current={step === 0} onClick={() => onStep(0)}>
            {w.review.deal} {odds(review.start)}
          </button>
        </li>
        {review.moves.map(({ step: at, move, odds: after, master, better }) => (
          <li key={at}>
            <button type="button" aria-current={step === at} onClick={() => onStep(at)}>
              {describe(scene, move)} {odds(after)}
              {master && !better && (
                <span class="hint rr-master">
                  {isPlayed(master, move)
                    ? w.review.masterAgrees
                    : w.review.master(master.helper, robotName(scene, master))}
                </span>
              )}
              {better && (
                <span class="rr-better">
                  <Icon name="bulb" /> {w.review.better(better.place.helper, robotName(scene, better.place))}
                  {odds(better.odds)}
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
