import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../games";
import { usePages } from "../tv/usePages";
import type { EveningView } from "../types.gen";
import { RESULT_MS } from "./BetweenRounds";
import { titleOf, variantOf } from "./gameWords";
import { RoundCover } from "./RoundLine";
import { hasStandings, type InEvening, ranked } from "./ranking";
import { Leader, Pillars, Rows } from "./Standings";
import { words } from "./words.en";

const MOST_PILLARS = 10;
const MOST_IN_TWO_COLUMNS = 16;
const MOST_ON_A_PAGE = 30;
const MOST_IN_THE_PLAN = 3;

const LATE_STANDINGS_MS = 12_000;

/** The standings that this TV last showed. */
let lastShown: string | undefined;
const keyOf = ({ frame: { room }, evening }: InEvening) => `${room.code} ${room.match_number} ${evening.round}`;

/** Shows the TV a round's result, which is its children, and then the standings. */
export function TvBetweenRounds({ children, ...props }: InEvening & { children: ComponentChildren }) {
  const { evening } = props;
  const [due, setDue] = useState(false);
  const ready = hasStandings(evening);
  useGame(evening.rounds[evening.round]?.game); // Its code is then here by the time that the round starts.
  useEffect(() => {
    if (!ready) return;
    const timer = setTimeout(() => setDue(true), RESULT_MS);
    return () => clearTimeout(timer);
  }, [ready]);
  if (ready && due) return <TvStandings {...props} />;
  return (
    <>
      {children}
      {evening.over && <p class="tv-last-round">{words.lastRoundPlayed}</p>}
    </>
  );
}

function TvStandings(props: InEvening) {
  const { frame, evening } = props;
  useEffect(() => {
    lastShown = keyOf(props);
  }, []);
  const people = ranked(frame.room, evening);
  const { shown, label } = usePages(people, MOST_ON_A_PAGE);
  const next = evening.rounds[evening.round];
  return (
    <section class="tv-standings night-sky moving fades">
      <header>
        <div>
          <h2>
            {words.afterRound(evening.round, evening.rounds.length)} <small>{label}</small>
          </h2>
          <Leader people={people} aloud />
        </div>
        {next && (
          <div class="tv-next">
            <RoundCover round={next} />
            <p>
              <strong>
                {words.next} {titleOf(next)}
              </strong>
              {variantOf(next, evening.rounds[evening.round - 1])}
            </p>
          </div>
        )}
      </header>
      {people.length <= MOST_PILLARS ? (
        <Pillars people={people} />
      ) : (
        <Rows key={label} people={shown} columns={people.length > MOST_IN_TWO_COLUMNS ? 3 : 2} />
      )}
      <p class="scoring">{words.scoring}</p>
    </section>
  );
}

/** Shows the evening in the TV's lobby. A round that was cut short comes here before its standings have been seen. */
export function TvPlan(props: InEvening) {
  const [owed, setOwed] = useState(hasStandings(props.evening) && lastShown !== keyOf(props));
  useEffect(() => {
    const timer = setTimeout(() => setOwed(false), LATE_STANDINGS_MS);
    return () => clearTimeout(timer);
  }, []);
  return owed ? <TvStandings {...props} /> : <RoundsToCome evening={props.evening} />;
}

function RoundsToCome({ evening }: { evening: EveningView }) {
  const ahead = evening.rounds.slice(evening.round);
  const shown = ahead.slice(0, MOST_IN_THE_PLAN);
  if (!ahead.length) return <p class="tv-last-round">{words.lastRoundPlayed}</p>;
  return (
    <section class="tv-plan" aria-label={words.plan}>
      <ol style={{ "--before": evening.round }}>
        {shown.map((round, index) => (
          <li key={`${index} ${round.game}`}>
            <RoundCover round={round} />
            <p>
              <strong>{titleOf(round)}</strong>
              <span>{variantOf(round, evening.rounds[evening.round + index - 1])}</span>
            </p>
          </li>
        ))}
      </ol>
      {ahead.length > shown.length && <p>{words.more(ahead.length - shown.length)}</p>}
    </section>
  );
}
