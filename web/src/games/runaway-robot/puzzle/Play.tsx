import { useEffect, useRef, useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { playHere } from "../../../shell/sound/play";
import { ofType } from "../lookup";
import { sounds } from "../sounds";
import type { Playing } from "../types";
import { useSelection } from "../useSelection";
import { useOnRise } from "../useSounds";
import { PuzzleDock } from "./Dock";
import { useNewsSounds } from "./news";
import { pencilOf } from "./pencil";
import { PuzzleScene } from "./Scene";
import { PuzzleStatus } from "./Status";
import { cluesOf, lightOf, tileAt } from "./steps";
import { Tiles } from "./Tiles";
import type { With } from "./types";

export function PuzzlePlay(props: With<Playing>) {
  useNewsSounds(props, sounds.helperAnswers);
  if (props.view.seat !== null) return <Solving {...props} />;
  return (
    <div class="scroller">
      <div class="rr-puzzle">
        <PuzzleScene {...props} />
      </div>
    </div>
  );
}

function Solving(props: With<Playing>) {
  const { view, reference, puzzle, legal, act } = props;
  const selection = useSelection(props);
  const pencil = pencilOf(props);
  const [tile, setTile] = useState<number | null>(null);
  const [touched, setTouched] = useState(false);
  const [hintsAsked, setHintsAsked] = useState(0);
  const [hintOpen, setHintOpen] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const { helper, place, targets, guessing } = selection;
  const hint = hintOpen ? lastOf(puzzle.hints) : undefined;
  const clues = cluesOf(view);
  const fresh = !touched && pencil.onTiles.every((numbers) => !numbers.length);

  // The server's answer may come before the view that holds the hint, or after it.
  useEffect(() => hint && pencil.follow(hint), [hintsAsked, JSON.stringify(hint)]);
  useOnRise(view.log.length, () => setHintOpen(false));
  useEffect(() => {
    scroller.current?.querySelector('[aria-pressed="true"], .rr-about')?.scrollIntoView({ block: "nearest" });
  }, [hint, place]);

  async function askForHint() {
    setHintOpen(false);
    if (!(await act({ type: "hint", notes: pencil.onTiles, crossed_out: pencil.crossedOut }))) return;
    playHere(sounds.hint);
    setTile(null);
    setHintOpen(true);
    setHintsAsked(hintsAsked + 1);
  }

  function tapTile(tapped: number) {
    setTouched(true);
    const target = targets.find((each) => tileAt(view, each) === tapped);
    if (target) return selection.aim(target);
    selection.setGuessing(false);
    setTile(tapped === tile ? null : tapped);
  }

  function mark(number: number) {
    const marked = (tile === null ? pencil.crossedOut : pencil.onTiles[tile])?.includes(number);
    playHere(marked ? sounds.rubOut : tile === null ? sounds.crossOut : sounds.pencil);
    pencil.toggle(tile, number);
    setHintOpen(false);
  }

  const firstWithClue = clues.findIndex(({ length }) => length > 0);
  return (
    <>
      <PuzzleStatus {...props} hint={hint} />
      <div class="scroller rr-solving" ref={scroller}>
        <div class="rr-puzzle">
          <Tiles
            reference={reference}
            sizes={view.rows.map(({ length }) => length)}
            clues={clues}
            notes={pencil.onTiles}
            light={lightOf(helper || guessing || tile !== null ? undefined : hint)}
            picked={place ? tileAt(view, place) : helper || guessing ? null : tile}
            inviting={helper && !place ? [...clues.keys()] : fresh ? [firstWithClue] : []}
            latest={lastOf(view.log.flatMap((move) => (move.type === "placed" ? [move.helper] : [])))}
            onTap={tapTile}
          />
        </div>
      </div>
      <div class="dock rr-puzzle-dock">
        <PuzzleDock
          {...props}
          {...{ selection, pencil, tile, fresh }}
          onMark={mark}
          onHint={ofType(legal, "hint").length ? askForHint : undefined}
        />
      </div>
    </>
  );
}
