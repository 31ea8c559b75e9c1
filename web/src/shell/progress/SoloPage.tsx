import { useState } from "preact/hooks";
import { cardOf, useGame } from "../games";
import { playDaily } from "../home/playNow";
import { getJson } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { go } from "../route";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { useTitle } from "../ui/Logo";
import { Sheet } from "../ui/Sheet";
import { WaitingPage } from "../ui/Waiting";
import { t } from "../words.en";
import { Calendar, Week } from "./Calendar";
import { markOf, TRIED, today } from "./days";
import { Streak } from "./Streak";
import { w } from "./words.en";

export function SoloPage({ game: id }: { game: string }) {
  const card = cardOf(id);
  const game = useGame(id);
  const reference = useLoaded(card && `api/games/${id}/reference`, getJson);
  useTitle(card?.solo, card?.title);
  if (!game.value || !("value" in reference)) return <WaitingPage error={game.error ?? reference.error} />;
  const { Solo } = game.value;
  return (
    <div class="room solo">
      <header class="top-bar">
        <IconButton icon="left" label={t.toHome} onClick={() => go("")} />
        <h1>{card?.title}</h1>
      </header>
      <main>
        <div class="scroller">
          <div class="solo-parts">
            {card?.daily && <Daily game={id} />}
            {Solo && <Solo reference={reference.value} />}
          </div>
        </div>
      </main>
    </div>
  );
}

function Daily({ game }: { game: string }) {
  const [lookingBack, setLookingBack] = useState(false);
  const day = today();
  const done = markOf(game, day) > TRIED;
  return (
    <section class="panel daily">
      <div class="daily-title">
        <h2>{w.daily.title}</h2>
        <Streak game={game} />
      </div>
      <p class="hint">{done ? w.daily.tomorrow : w.daily.about}</p>
      <Week game={game} of={day} />
      <div class="buttons">
        <Button kind={done ? "plain" : "primary"} onClick={() => playDaily(game)}>
          {done ? w.daily.again : w.daily.play}
        </Button>
        <Button kind="quiet" onClick={() => setLookingBack(true)}>
          {w.daily.earlier}
        </Button>
      </div>
      {lookingBack && (
        <Sheet title={w.daily.earlier} onClose={() => setLookingBack(false)}>
          <Calendar game={game} />
        </Sheet>
      )}
    </section>
  );
}
