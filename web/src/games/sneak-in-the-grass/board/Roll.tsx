import type { SeatLabel } from "../../../shell/games";
import { w } from "../words.en";
import { Die } from "./art";
import type { Layout } from "./layout";
import { fast, type Shown } from "./playback";

/** Shows the die that is being rolled, on the half of the board where its roller isn't. */
export function Roll({ shown, seats, layout }: { shown: Shown; seats: SeatLabel[]; layout: Layout }) {
  const { event } = shown;
  if (event?.type !== "looked" && event?.type !== "attacked") return null;
  const good = event.type === "looked" ? !event.seen : event.pattern === null;
  const verdicts = event.type === "looked" ? [w.die.spotted, w.die.unseen] : [w.die.failed, w.die.wrecked];
  const low = layout.centre(shown.players[event.seat]?.at ?? [])[1] < layout.height / 2;
  const die = event.needed > 1 ? event.die : null;
  const certain = event.type === "looked" ? w.die.inPlainSight : w.die.cannotMiss;
  return (
    <div key={shown.logged} class={`sg-roll ${good ? "good" : "bad"} ${low ? "low" : ""} ${fast.value ? "fast" : ""}`}>
      {die !== null && <Die face={die} />}
      <p>
        {die === null ? certain : w.die.needs(seats[event.seat]?.name ?? "", event)}
        <strong>{verdicts[Number(good)]}</strong>
      </p>
    </div>
  );
}
