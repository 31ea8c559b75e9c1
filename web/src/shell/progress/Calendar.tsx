import { useState } from "preact/hooks";
import { playAlone } from "../home/playNow";
import { useBusy } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { daysAfter, isSolved, markOf, today, weekday } from "./days";
import { w } from "./words.en";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

function Day({ game, day }: { game: string; day: string }) {
  const [busy, run] = useBusy();
  const mark = markOf(game, day);
  return (
    <button
      type="button"
      class={`day mark-${mark}`}
      aria-label={`${w.day(day)}: ${w.marks[mark]}`}
      aria-current={day === today() && "date"}
      aria-busy={busy}
      disabled={day > today()}
      onClick={() => run(() => playAlone(game, { preset: "daily", date: day }))}
    >
      {Number(day.slice(8))}
      {mark > 0 && <Icon name={isSolved(game, day) ? "check" : "close"} />}
    </button>
  );
}

/** Shows days under their weekdays, from a Monday on. A null leaves a gap. */
function Days({ game, days }: { game: string; days: (string | null)[] }) {
  const monday = daysAfter(today(), -weekday(today()));
  return (
    <div class="days">
      {WEEK.map((after) => (
        <small key={after} aria-hidden="true">
          {w.weekday(daysAfter(monday, after))}
        </small>
      ))}
      {days.map((day) => (day ? <Day key={day} game={game} day={day} /> : <span />))}
    </div>
  );
}

export function Week({ game, of }: { game: string; of: string }) {
  return <Days game={game} days={WEEK.map((after) => daysAfter(of, after - weekday(of)))} />;
}

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

export function Calendar({ game }: { game: string }) {
  const [first, setFirst] = useState(firstOfMonth(today()));
  const next = firstOfMonth(daysAfter(first, 31));
  const days = Array.from({ length: 31 }, (_, after) => daysAfter(first, after)).filter((day) => day < next);
  return (
    <>
      <div class="month">
        <IconButton
          icon="left"
          label={w.daily.monthBefore}
          onClick={() => setFirst(firstOfMonth(daysAfter(first, -1)))}
        />
        <h3 aria-live="polite">{w.month(first)}</h3>
        <IconButton icon="right" label={w.daily.monthAfter} disabled={next > today()} onClick={() => setFirst(next)} />
      </div>
      <Days game={game} days={[...Array(weekday(first)).fill(null), ...days]} />
      <p class="hint">{w.daily.earlierHint}</p>
    </>
  );
}
