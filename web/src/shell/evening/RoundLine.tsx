import { cardOf } from "../games";
import type { RoundView } from "../types.gen";
import { titleOf, variantOf } from "./gameWords";
import { words } from "./words.en";

export function RoundCover({ round }: { round: RoundView }) {
  const card = cardOf(round.game);
  return <div class="cover">{card && <card.Cover />}</div>;
}

interface Props {
  round: RoundView;
  before?: RoundView | undefined;
  /** It stands in for the time. */
  state?: string | undefined;
  about?: string | undefined;
}

/** Shows a round's picture, its game, and how and for how long it is played. */
export function RoundLine({ round, before, state, about }: Props) {
  const details = [
    variantOf(round, before),
    state ?? words.minutes(round.minutes),
    !state && round.lesson && words.withLesson,
  ];
  return (
    <>
      <RoundCover round={round} />
      <div class="round-words">
        <strong>{titleOf(round)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
        {about && <small class="offer-line">{about}</small>}
      </div>
    </>
  );
}
