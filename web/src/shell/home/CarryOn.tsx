import type { Card } from "../games";
import { useChunk } from "../link/useLoaded";
import { isSolved, streak, today } from "../progress/days";
import { facts } from "../progress/store";
import { go } from "../route";
import { Button } from "../ui/Button";
import { t } from "../words.en";
import { hasLearned, playDaily, playNow } from "./playNow";

/** Shows where this device has got to in each game that it has played. A newcomer sees none of it. */
export function CarryOn({ cards }: { cards: Card[] }) {
  const keys = Object.keys(facts.value);
  const played = cards.filter(({ id }) => keys.some((key) => key.startsWith(`${id}/`)));
  if (!played.length) return null;
  return (
    <section class="carry-on" aria-label={t.home.carryOn}>
      <h2>{t.home.carryOn}</h2>
      <ul>
        {played.map((card) => (
          <Row key={card.id} card={card} />
        ))}
      </ul>
    </section>
  );
}

function Row({ card }: { card: Card }) {
  const { id } = card;
  const learned = hasLearned(id);
  const next = useChunk(learned && card.next ? `${id} ${JSON.stringify(facts.value)}` : undefined, async () =>
    card.next?.(),
  ).value;
  const days = card.daily ? streak(id) : 0;
  const solved = isSolved(id, today());
  return (
    <li aria-label={card.title}>
      <div class="cover">
        <card.Cover />
      </div>
      <div>
        <h3>{card.title}</h3>
        <p class="hint">{[next?.status, days > 0 && t.home.streak(days)].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="buttons">
        <Button kind="primary" onClick={() => playNow(card)}>
          {next?.label ?? (learned ? t.home.playAgain : t.home.lessonAgain)}
        </Button>
        {card.daily && solved && (
          <Button kind="quiet" icon="check" onClick={() => go(`solo/${id}`)}>
            {t.home.solvedToday}
          </Button>
        )}
        {card.daily && !solved && <Button onClick={() => playDaily(id)}>{t.home.todaysPuzzle}</Button>}
      </div>
    </li>
  );
}
