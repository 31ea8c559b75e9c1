import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { AnyGame } from "../games";
import { linesIn, ReadButton, readAloud, stopReading } from "../sound/ReadAloud";
import { speaking } from "../sound/voice";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Waiting } from "../ui/Waiting";
import { t } from "../words.en";
import { Lesson } from "./Lesson";

const PROSE = "details[open] > summary, .panel h3, .panel p, .panel ul:not([class])";

interface RulesSheetProps {
  game: AnyGame | undefined;
  reference: unknown;
  /** The room's, if there is one. */
  options?: unknown;
  error?: unknown;
  onClose(): void;
  children?: ComponentChildren;
}

export function RulesSheet({ game, reference, options, error, onClose, children }: RulesSheetProps) {
  const [watching, setWatching] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  const reading = speaking.value === "reader";
  const read = () => readAloud(linesIn(buttons.current?.parentElement ?? null, PROSE));
  if (game && watching)
    return <Lesson game={game} reference={reference} options={options} onClose={() => setWatching(false)} />;
  return (
    <Sheet title={t.play.rules} onClose={onClose}>
      {game ? (
        <>
          <div class="buttons" ref={buttons}>
            <Button icon="play" onClick={() => setWatching(true)}>
              {t.lesson.title}
            </Button>
            <ReadButton reading={reading} onClick={reading ? stopReading : read} />
            {children}
          </div>
          <game.Rules reference={reference} options={options} />
        </>
      ) : (
        <Waiting error={error} />
      )}
    </Sheet>
  );
}
