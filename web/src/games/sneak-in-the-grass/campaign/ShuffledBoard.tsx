import { useState } from "preact/hooks";
import { playAlone } from "../../../shell/home/playNow";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import { w as game } from "../words.en";
import { GAME } from "./progress";
import { w } from "./words.en";

/** Starts a game alone on a new board, at any difficulty. */
export function ShuffledBoard() {
  const [choosing, setChoosing] = useState(false);
  const { difficulties, shuffled } = game.options;
  return (
    <>
      <Button onClick={() => setChoosing(true)}>{w.playShuffled}</Button>
      {choosing && (
        <Sheet title={w.toShuffled} onClose={() => setChoosing(false)}>
          <p>{shuffled.hint}</p>
          {Object.entries(difficulties).map(([count, name]) => (
            <Button key={count} onClick={() => playAlone(GAME, { options: { robots: Number(count) } })}>
              {w.difficulty(name, Number(count))}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
