import { cardOf } from "../games";
import type { RoundView } from "../types.gen";
import { titleOf, variantOf } from "./gameWords";
import { words } from "./words.en";

export function RoundCover({ round }: { round: RoundView }) {
  const card = cardOf(round.game);
  return <div class="cover">{card && <card.Cover />}</div>;
}

/** Shows a round's picture, its game, and how and for how long it is played. `state` stands in for the time. */
export function RoundLine({ round, state }: { round: RoundView; state?: string | undefined }) {
  const details = [variantOf(round), state ?? words.minutes(round.minutes), !state && round.lesson && words.withLesson];
  return (
    <>
      <RoundCover round={round} />
      <div class="round-words">
        <strong>{titleOf(round)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </div>
    </>
  );
}
