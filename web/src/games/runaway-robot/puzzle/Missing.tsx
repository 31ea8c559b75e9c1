import { Token } from "../art/Pieces";
import { tileOf } from "../lookup";
import type { Reference } from "../types.gen";
import { w } from "../words.en";
import { placeOf } from "./pencil";
import { letter, pw } from "./words.en";

const MOST_IN_A_LINE = 7;

interface MissingProps {
  reference: Reference;
  missing: number[];
  /** What is pencilled on each tile. */
  notes: number[][];
  crossedOut?: number[];
  /** If given, the others are faded. */
  fitting?: number[] | undefined;
  /** If given, a tap picks a robot, and these are picked. */
  picked?: number[] | undefined;
  onTap?: ((number: number) => void) | undefined;
}

/** Shows the robots that are in the rows or on the run, each with the letter of the tile that it has been put on. */
export function Missing({ reference, missing, notes, crossedOut, fitting, picked, onTap }: MissingProps) {
  const across = missing.length > MOST_IN_A_LINE ? Math.ceil(missing.length / 2) : missing.length;
  return (
    <fieldset class="rr-missing" style={{ "--across": across }} aria-label={pw.dock.label}>
      {missing.map((number) => {
        const [tile, place] = [tileOf(reference, number), placeOf(notes, number)];
        const [chosen, crossed] = [picked?.includes(number), crossedOut?.includes(number)];
        const unfit = !!fitting && !fitting.includes(number) && !chosen;
        const states = [place >= 0 && pw.dock.at(place), crossed && w.board.states.x, unfit && pw.dock.noFit];
        const state = unfit ? "rr-ruled" : place >= 0 ? "rr-placed" : crossed && !fitting ? "rr-x" : "";
        const content = (
          <>
            <span class="unseen">{[w.tile(tile), ...states].filter(Boolean).join(", ")}</span>
            <Token tile={tile} />
            {place >= 0 && <b aria-hidden="true">{letter(place)}</b>}
          </>
        );
        return onTap ? (
          <button
            key={number}
            type="button"
            class={`rr-cell ${state}`}
            disabled={unfit}
            aria-pressed={chosen}
            onClick={() => onTap(number)}
          >
            {content}
          </button>
        ) : (
          <span key={number} class={`rr-cell ${state} ${chosen ? "rr-o" : ""}`}>
            {content}
          </span>
        );
      })}
    </fieldset>
  );
}
