import type { Slide } from "../../../shell/games";
import { tileOf } from "../lookup";
import type { Reference, Types } from "../types.gen";
import { Missing } from "./Missing";
import { Tiles } from "./Tiles";
import { pw } from "./words.en";

const EXAMPLE = { missing: [5, 8, 13, 15], row: [5, 8, 15], helpers: [1, 2, 3] };

/** Shows a puzzle of three tiles, with the first `named` filled in. */
function Example({ reference, named }: { reference: Reference; named: number }) {
  const { missing, row, helpers } = EXAMPLE;
  const clues = helpers.map((helper, tile) =>
    tileOf(reference, helper).answers.flatMap(({ allows }) =>
      allows.includes(row[tile] ?? 0) ? [{ helper, allows }] : [],
    ),
  );
  const notes = row.map((number, tile) => (tile < named ? [number] : []));
  const left = named === row.length ? missing.filter((number) => !row.includes(number)) : [];
  return (
    <div class="rr-example">
      <Tiles reference={reference} sizes={[row.length]} clues={clues} notes={notes} />
      <Missing reference={reference} missing={missing} notes={notes} picked={left} />
    </div>
  );
}

export const puzzleSlides: Slide<Types>[] = [
  { ...pw.slides.hiding, Picture: (props) => <Example {...props} named={0} /> },
  { ...pw.slides.clues, Picture: (props) => <Example {...props} named={2} /> },
  { ...pw.slides.last, Picture: (props) => <Example {...props} named={3} /> },
];
