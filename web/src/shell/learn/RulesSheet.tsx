import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AnyGame } from "../games";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Waiting } from "../ui/Waiting";
import { t } from "../words.en";
import { Lesson } from "./Lesson";

interface RulesSheetProps {
  game: AnyGame | undefined;
  reference: unknown;
  error?: unknown;
  onClose(): void;
  children?: ComponentChildren;
}

export function RulesSheet({ game, reference, error, onClose, children }: RulesSheetProps) {
  const [watching, setWatching] = useState(false);
  if (game && watching) return <Lesson game={game} reference={reference} onClose={() => setWatching(false)} />;
  return (
    <Sheet title={t.play.rules} onClose={onClose}>
      {game ? (
        <>
          <div class="buttons">
            <Button icon="play" onClick={() => setWatching(true)}>
              {t.lesson.title}
            </Button>
            {children}
          </div>
          <game.Rules reference={reference} />
        </>
      ) : (
        <Waiting error={error} />
      )}
    </Sheet>
  );
}
