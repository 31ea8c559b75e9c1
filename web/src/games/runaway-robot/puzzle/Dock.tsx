import { Button } from "../../../shell/ui/Button";
import { t } from "../../../shell/words.en";
import { Token } from "../art/Pieces";
import { Answers, Confirm } from "../Hand";
import { LockIn } from "../LockIn";
import { fitting, ofType, tileOf } from "../lookup";
import type { Playing } from "../types";
import type { Selection } from "../useSelection";
import { w } from "../words.en";
import { Missing } from "./Missing";
import { type Pencil, placeOf } from "./pencil";
import { cluesOf, tileAt } from "./steps";
import type { With } from "./types";
import { pw } from "./words.en";

interface DockProps extends With<Playing> {
  selection: Selection;
  pencil: Pencil;
  /** The tile that is being filled in. */
  tile: number | null;
  /** Whether the player has yet to touch the puzzle. */
  fresh: boolean;
  onMark(number: number): void;
  onHint: (() => unknown) | undefined;
}

export function PuzzleDock(props: DockProps) {
  const { reference, puzzle, selection, pencil, act } = props;
  const { place, helper, guess } = selection;
  const robots = { reference, missing: puzzle.missing, notes: pencil.onTiles, crossedOut: pencil.crossedOut };
  if (place)
    return (
      <Confirm
        {...props}
        place={place}
        heading={pw.dock.final(tileAt(props.view, place))}
        onCancel={() => selection.aim(null)}
      />
    );
  if (helper) {
    return (
      <>
        <p>{pw.dock.asking}</p>
        <Answers reference={reference} helper={helper} />
        <Missing {...robots} />
        <Button onClick={() => selection.pickHelper(null)}>{t.back}</Button>
      </>
    );
  }
  if (selection.guessing) {
    return (
      <>
        <p>{pw.dock.naming}</p>
        <Missing {...robots} picked={guess ? [guess.number] : []} onTap={selection.pickSuspect} />
        <LockIn guess={guess} onLock={act} onBack={() => selection.setGuessing(false)} />
      </>
    );
  }
  const { view, tile, fresh, onMark, onHint } = props;
  const clues = tile === null ? undefined : cluesOf(view)[tile];
  const noting = tile !== null && (clues?.length ? pw.dock.pencilByClues(tile) : pw.dock.pencil(tile));
  return (
    <>
      <p>{noting || (fresh ? pw.dock.start : pw.dock.crossOut)}</p>
      <Missing
        {...robots}
        fitting={clues && fitting(reference, clues)}
        picked={tile === null ? undefined : pencil.onTiles[tile]}
        onTap={onMark}
      />
      <div class="buttons">
        <Button icon="bulb" disabled={!onHint} onClick={() => onHint?.()}>
          {pw.dock.hint}
        </Button>
        {view.phase === "placing" ? <Helpers {...props} /> : <NameButton {...props} />}
      </div>
      {props.date && <small>{pw.dock.hintsShow}</small>}
    </>
  );
}

function Helpers({ view, reference, selection }: DockProps) {
  return (
    <>
      {view.hand.map((number) => {
        const tile = tileOf(reference, number);
        return (
          <button key={number} type="button" class="button rr-ask" onClick={() => selection.pickHelper(number)}>
            <Token tile={tile} />
            <span aria-hidden="true">{view.hand.length > 1 ? w.asks[tile.asks] : pw.dock.ask(w.asks[tile.asks])}</span>
            <span class="unseen">{w.hand.helper(tile)}</span>
          </button>
        );
      })}
    </>
  );
}

/** If the notes leave one robot over, it is picked already. */
function NameButton({ puzzle, legal, pencil, selection }: DockProps) {
  const left = puzzle.missing.filter((it) => placeOf(pencil.onTiles, it) < 0 && !pencil.crossedOut.includes(it));
  function open() {
    selection.pickSuspect((left.length === 1 && left[0]) || null);
    selection.setGuessing(true);
  }
  return (
    <Button kind={left.length === 1 ? "primary" : "plain"} disabled={!ofType(legal, "guess").length} onClick={open}>
      {pw.dock.name}
    </Button>
  );
}
