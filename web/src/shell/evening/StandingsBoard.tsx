import { Button } from "../ui/Button";
import { useShortList } from "../ui/useShortList";
import { t } from "../words.en";
import { type InEvening, ranked } from "./ranking";
import { Leader, Rows } from "./Standings";
import { words } from "./words.en";

/** A small phone shows this many rows without scrolling. */
const IN_SIGHT = 6;

/** Shows the standings on a phone: the leaders, and its own players. They move only when they are `fresh`. */
export function StandingsBoard({ frame: { room, you }, evening, fresh }: InEvening & { fresh: boolean }) {
  const people = ranked(room, evening);
  const { shown, showAll } = useShortList(people, ({ device }) => !!you && device === you);
  const me = people.find(({ player }) => player === you);
  return (
    <section class={`panel night-sky standings-board ${fresh ? "moving" : ""}`}>
      <h2>{words.afterRound(evening.round, evening.rounds.length)}</h2>
      <Leader people={people} aloud={fresh} />
      {me && !me.level && people.indexOf(me) >= IN_SIGHT && (
        <p class="leader own">{words.youAre(me.place, me.points)}</p>
      )}
      <Rows people={shown} you={you} />
      {showAll && <Button onClick={showAll}>{t.end.showAll(people.length)}</Button>}
      {!!me?.gained_for.length && <p class="own-gain">{words.youGained(me.gained, me.gained_for)}</p>}
      <p class="scoring">{words.scoring}</p>
    </section>
  );
}
