import { useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { announce } from "../../../shell/sound/announcer";
import { Icon } from "../../../shell/ui/Icon";
import { Factory } from "../art/Factory";
import { Grid } from "../Grid";
import { longerThan } from "../longerThan";
import { describe } from "../lookup";
import { questionsOf } from "../progress";
import { words } from "../show.en";
import { sounds } from "../sounds";
import type { Scene } from "../types";
import { useOnRise, useSounds } from "../useSounds";
import { w } from "../words.en";
import { Bench } from "./Bench";
import { Flight } from "./Flight";
import { layoutOf } from "./layout";
import { newsIn } from "./news";

export function Stage(scene: Scene) {
  const { view, toAct } = scene;
  const [known] = useState(view.log.length);
  const news = newsIn(view.log, known);
  const layout = layoutOf(view.rows);
  const guessing = view.phase === "guessing";
  useSounds(scene, sounds.helperFlies);
  useOnRise(Number(guessing), () => announce(w.status.guessing));
  useOnRise(view.log.length, () => {
    const last = lastOf(view.log);
    if (last?.type === "declared") announce(describe(scene, last));
  });
  return (
    <div class="rr-stage">
      <Factory />
      <div class="rr-set">
        {view.rows.map((_, seat) => (
          <Bench
            key={seat}
            {...scene}
            layout={layout}
            seat={seat}
            news={news.map(([, move]) => move)}
            mood={toAct.includes(seat) ? "thinking" : guessing ? "happy" : "calm"}
          >
            {guessing ? <Guess locked={!toAct.includes(seat)} /> : <Helpers count={view.hand_sizes[seat] ?? 0} />}
          </Bench>
        ))}
        <Caption {...scene} />
        <div class="rr-line-up">
          <h2>{w.board.title}</h2>
          <Grid {...scene} allowed={view.hints?.runaway} />
        </div>
        {news.map(([place, move]) => (
          <Flight key={place} {...scene} layout={layout} move={move} latest={place === view.log.length - 1} />
        ))}
      </div>
    </div>
  );
}

function Caption(scene: Scene) {
  const { view, seats, toAct } = scene;
  const waiting = toAct.map((seat) => seats[seat]?.name ?? "");
  const done = seats.filter((_, seat) => !toAct.includes(seat)).map(({ name }) => name);
  const [first = ""] = waiting;
  const { asked, count } = questionsOf(view);
  const guessing = view.phase === "guessing";
  const headline = guessing ? w.status.guessing : w.status.theirTurn(first);
  const last = lastOf(view.log);
  const move = last ? describe(scene, last) : words.stage.firstMove(first);
  const sentence = guessing && done.length ? words.stage.waiting(done, waiting) : move;
  return (
    <div class="rr-caption" role="status">
      <div key={headline} class="fades">
        <h2 class={longerThan(19, headline)}>{headline}</h2>
        <p>{guessing ? w.status.needed(view) : words.stage.question(asked + 1, count)}</p>
      </div>
      <p key={sentence} class={`fades ${longerThan(90, sentence)}`}>
        {sentence}
      </p>
    </div>
  );
}

function Helpers({ count }: { count: number }) {
  return (
    <span class="rr-held" role="img" aria-label={w.rows.helpersLeft(count)}>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

function Guess({ locked }: { locked: boolean }) {
  const [wasLocked] = useState(locked);
  if (!locked) return <p class="rr-deciding">{words.stage.thinking}</p>;
  return (
    <p class={`rr-locked ${wasLocked ? "" : "rr-just fades"}`}>
      <Icon name="lock" /> {words.stage.lockedIn}
    </p>
  );
}
