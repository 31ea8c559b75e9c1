import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AnyGame } from "../games";
import { type InRoom, isHost } from "../room";
import { announce, dismissAnnouncer } from "../sound/announcer";
import { play, playHere } from "../sound/play";
import { ReadButton, stopReading } from "../sound/ReadAloud";
import { duty } from "../sound/settings";
import { sounds } from "../sound/sounds";
import { speak, speaking } from "../sound/voice";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";

const LESSON_MS = 60_000;
const BREATH_MS = 500;

interface LessonProps {
  game: AnyGame;
  reference: unknown;
  options: unknown;
  /** The slide to turn to. Each new object turns the lesson again. */
  cue?: { slide: number };
  onTurn?: ((slide: number) => void) | undefined;
  onClose(early: boolean): void;
}

/**
 * Shows a game's lesson. Each screen turns its own slides, so that the lesson goes on if the host's phone falls asleep.
 */
export function Lesson({ game, reference, options, cue, onTurn, onClose }: LessonProps) {
  const [index, setIndex] = useState(cue?.slide ?? 0);
  const [reading, setReading] = useState(false);
  const slides = game.slides.filter((each) => each.when?.(options) ?? true);
  const count = slides.length;
  const slide = slides[Math.min(index, count - 1)];

  useEffect(() => setIndex(cue?.slide ?? 0), [cue]);
  useEffect(() => {
    function turnOnceSaid() {
      if (speaking.peek()) timer = setTimeout(turnOnceSaid, BREATH_MS);
      else if (index + 1 < count) setIndex(index + 1);
      else onClose(false);
    }
    let timer = setTimeout(turnOnceSaid, LESSON_MS / count);
    return () => clearTimeout(timer);
  }, [index, cue]);
  useEffect(() => (cue ? play : playHere)(sounds.slide), [index]);
  useEffect(() => {
    if (!slide) return;
    if (reading) read();
    else announce(`${slide.title}. ${slide.text}`);
  }, [index]);
  useLayoutEffect(() => dismissAnnouncer, []);

  function read() {
    speak(slide ? [slide.title, slide.text] : [], "reader");
  }

  function toggleReading() {
    setReading(!reading);
    if (reading) stopReading();
    else read();
  }

  function turn(to: number) {
    if (to >= count) return onClose(true);
    setIndex(to);
    onTurn?.(to);
  }

  const controls = (
    <>
      {!duty.value.tv && <ReadButton reading={reading} onClick={toggleReading} />}
      <div class="stepper">
        <IconButton icon="left" label={t.back} disabled={index === 0} onClick={() => turn(index - 1)} />
        <div class="slide-dots" role="img" aria-label={t.lesson.slide(index, count)}>
          {slides.map(({ title }, each) => (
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
    </>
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
  return (
    <Lesson
      game={game}
      reference={link.reference.value}
      options={frame.room.options}
      cue={cue}
      onTurn={lead}
      onClose={close}
    />
  );
}
