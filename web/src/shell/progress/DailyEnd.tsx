import { useRef } from "preact/hooks";
import { cardOf } from "../games";
import { finishedOf, type InRoom } from "../room";
import { go } from "../route";
import { Button } from "../ui/Button";
import { copyText } from "../ui/CopyLink";
import { Week } from "./Calendar";
import { markOf, SOLVED_ON_THE_DAY, streak, TRIED, today } from "./days";
import { Streak } from "./Streak";
import { w } from "./words.en";

type DailyProps = InRoom & { date: string };

function resultOf(props: InRoom) {
  const finished = finishedOf(props);
  return finished && props.game.dailyResult?.(finished);
}

function outlook(game: string, date: string): string {
  const mark = markOf(game, date);
  if (mark === SOLVED_ON_THE_DAY) return date === today() ? w.daily.tomorrow : "";
  return mark === TRIED && date === today() ? w.daily.stillOpen : w.daily.notForStreak;
}

export function DailyPanel(props: DailyProps) {
  const { date } = props;
  const { game } = props.frame.room;
  const shown = useRef<HTMLParagraphElement>(null);
  const result = resultOf(props);
  if (!result) return null;
  const days = date === today() && result.solved ? streak(game) : 0;
  const text = w.daily.shared(cardOf(game)?.title ?? "", date, result.lines, days);
  return (
    <section class="panel daily">
      <div class="daily-title">
        <h2>{(result.solved ? w.daily.solved : w.daily.notSolved)(w.day(date))}</h2>
        {(date === today() || markOf(game, date) === SOLVED_ON_THE_DAY) && <Streak game={game} />}
      </div>
      <Week game={game} of={date} />
      <p class="hint">{outlook(game, date)}</p>
      <Button icon="copy" onClick={() => copyText(text, shown.current, w.daily.copied)}>
        {w.daily.share}
      </Button>
      <p class="to-share" ref={shown}>
        {text}
      </p>
    </section>
  );
}

export function DailyDock({ link, frame, date }: DailyProps) {
  const { game } = frame.room;
  const open = markOf(game, date) <= TRIED;
  return (
    <div class="dock">
      <div class="buttons">
        <Button kind={open ? "primary" : "plain"} onClick={() => link.send({ type: "start", preset: "daily", date })}>
          {open ? w.daily.tryAgain : w.daily.samePuzzle}
        </Button>
        <Button kind={open ? "plain" : "primary"} onClick={() => go(`solo/${game}`)}>
          {w.daily.more}
        </Button>
      </div>
    </div>
  );
}
