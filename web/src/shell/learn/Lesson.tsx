import { useEffect, useState } from "preact/hooks";
import type { AnyGame } from "../games";
import { type InRoom, isHost } from "../room";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";

const LESSON_MS = 60_000;

interface LessonProps {
  game: AnyGame;
  reference: unknown;
  /** The slide to turn to. Each new object turns the lesson again. */
  cue?: { slide: number };
  onTurn?: ((slide: number) => void) | undefined;
  onClose(early: boolean): void;
}

/**
 * Shows a game's lesson. Each screen turns its own slides, so that the lesson goes on if the host's phone falls asleep.
 */
export function Lesson({ game, reference, cue, onTurn, onClose }: LessonProps) {
  const [index, setIndex] = useState(cue?.slide ?? 0);
  const count = game.slides.length;
  const slide = game.slides[Math.min(index, count - 1)];

  useEffect(() => setIndex(cue?.slide ?? 0), [cue]);
  useEffect(() => {
    const timer = setTimeout(() => (index + 1 < count ? setIndex(index + 1) : onClose(false)), LESSON_MS / count);
    return () => clearTimeout(timer);
  }, [index, cue]);

  function turn(to: number) {
    if (to >= count) return onClose(true);
    setIndex(to);
    onTurn?.(to);
  }

  const controls = (
    <div class="stepper">
      <IconButton icon="left" label={t.back} disabled={index === 0} onClick={() => turn(index - 1)} />
      <div class="slide-dots" role="img" aria-label={t.lesson.slide(index, count)}>
        {game.slides.map(({ title }, each) => (
          <i
            key={title}
            class={each < index ? "past" : each === index ? "now" : ""}
            style={{ "--ms": `${LESSON_MS / count}ms` }}
          />
        ))}
      </div>
      <IconButton
        icon={index + 1 < count ? "right" : "check"}
        label={index + 1 < count ? t.next : t.done}
        onClick={() => turn(index + 1)}
      />
    </div>
  );
  return (
    <Sheet title={t.lesson.title} size="full" onClose={() => onClose(true)} footer={controls}>
      <div class="slide" aria-live="polite">
        {slide && (
          <>
            <div class="slide-picture" key={index} aria-hidden="true">
              <slide.Picture reference={reference} />
            </div>
            <h3>{slide.title}</h3>
            <p>{slide.text}</p>
          </>
        )}
      </div>
    </Sheet>
  );
}

/** Shows the lesson that the host plays on every screen in the room. */
export function SharedLesson({ link, frame, game }: InRoom) {
  const cue = link.lesson.value;
  if (!cue) return null;
  const lead = isHost(frame) ? (slide: number | null) => link.send({ type: "lesson", slide }) : undefined;
  function close(early: boolean) {
    link.lesson.value = null;
    if (early) lead?.(null);
  }
  return <Lesson game={game} reference={link.reference.value} cue={cue} onTurn={lead} onClose={close} />;
}
