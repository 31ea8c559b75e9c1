import { useState } from "preact/hooks";
import { type Card, cardOf, useGame } from "../games";
import { RulesSheet } from "../learn/RulesSheet";
import { getJson } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { go } from "../route";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { t } from "../words.en";
import { host } from "./hosting";
import { lessonOf, playAlone, playDaily, playNow } from "./playNow";

export function GameTile({ card, playable }: { card: Card; playable: boolean }) {
  const [reading, setReading] = useState(false);
  return (
    <article class="game-tile" aria-label={card.title}>
      <div class="cover">
        <card.Cover />
      </div>
      <div class="about">
        <h2>{card.title}</h2>
        <GameFacts card={card} />
        <p>{card.pitch}</p>
        {playable ? (
          <>
            <div class="buttons">
              <Button kind="primary" icon="play" onClick={() => playNow(card)}>
                {t.home.playNow}
              </Button>
              <Button onClick={() => host(card.id)}>{t.home.host}</Button>
            </div>
            <p class="hint">{t.home.playHint(card.playNow)}</p>
            {card.solo && (
              <div class="buttons">
                <Button onClick={() => go(`solo/${card.id}`)}>{card.solo}</Button>
                {card.daily && <Button onClick={() => playDaily(card.id)}>{t.home.todaysPuzzle}</Button>}
              </div>
            )}
            <div class="buttons lesser">
              <Button kind="quiet" onClick={() => setReading(true)}>
                {t.home.rules}
              </Button>
              <Button kind="quiet" onClick={() => go(`print/${card.id}`)}>
                {t.home.print}
              </Button>
              {card.draw && (
                <Button kind="quiet" onClick={() => go(`edit/${card.id}`)}>
                  {card.draw}
                </Button>
              )}
            </div>
          </>
        ) : (
          <p class="pill">{t.home.notYet}</p>
        )}
      </div>
      {reading && <Rules id={card.id} onClose={() => setReading(false)} />}
    </article>
  );
}

export function GameFacts({ card }: { card: Card }) {
  return (
    <p class="facts">
      <span>
        <Icon name="people" /> {card.players}
      </span>
      <span>
        <Icon name="clock" /> {card.minutes}
      </span>
    </p>
  );
}

function Rules({ id, onClose }: { id: string; onClose(): void }) {
  const game = useGame(id);
  const reference = useLoaded(`api/games/${id}/reference`, getJson);
  return (
    <RulesSheet
      game={"value" in reference ? game.value : undefined}
      error={game.error ?? reference.error}
      reference={reference.value}
      onClose={onClose}
    >
      <Button onClick={() => playAlone(id, lessonOf(cardOf(id)))}>{t.home.lessonAgain}</Button>
      {game.value?.moreLessons?.map(({ preset, label }) => (
        <Button key={preset} onClick={() => playAlone(id, { preset })}>
          {label}
        </Button>
      ))}
    </RulesSheet>
  );
}
