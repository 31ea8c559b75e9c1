import { AnswerChip } from "../AnswerChip";
import { Token } from "../art/Pieces";
import { answerOf, tileOf } from "../lookup";
import type { Clue, Reference } from "../types.gen";
import { w } from "../words.en";
import { placeOf } from "./pencil";
import type { Light } from "./steps";
import { letter, pw } from "./words.en";

const MOST_IN_LARGE_FIGURES = 4;

export interface TilesProps {
  reference: Reference;
  /** The length of each row. */
  sizes: number[];
  clues: Clue[][];
  notes: number[][];
  light?: Light;
  picked?: number | null;
  /** The tiles that ask to be tapped. */
  inviting?: number[];
  /** The Helper whose answer has just come. */
  latest?: number | undefined;
  onTap?: ((tile: number) => void) | undefined;
}

/** Shows a puzzle's rows of face-down robots, each with its clues and what is pencilled on it. */
export function Tiles(props: TilesProps) {
  const { sizes, light } = props;
  const lit = !!light && light.about.length + light.uses.length > 0;
  return (
    <div class={`rr-puzzle-rows ${lit ? "rr-spotlit" : ""}`}>
      {sizes.map((size, row) => {
        const first = sizes.slice(0, row).reduce((sum, each) => sum + each, 0);
        const tiles = Array.from({ length: size }, (_, slot) => first + slot);
        return (
          <div key={row} class="rr-puzzle-row" style={{ "--tiles": size }}>
            <p aria-hidden="true">
              {pw.board.rises} <b translate={false}>{pw.board.order(tiles)}</b>
            </p>
            <div class="rr-slots">
              {tiles.map((tile) => (
                <Tile key={tile} {...props} tile={tile} first={first} />
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

function Tile(props: TilesProps & { tile: number; first: number }) {
  const { reference, tile, notes, light, picked, inviting, latest, onTap } = props;
  const [clues = [], numbers = []] = [props.clues[tile], notes[tile]];
  const [only] = numbers.length === 1 ? numbers : [];
  const [about, used] = [light?.about.includes(tile), light?.uses.includes(tile)];
  const label = [
    pw.board.tile(tile),
    tile > props.first && pw.board.over(tile - 1),
    clues.map((clue) => w.answer(answerOf(reference, clue))).join("; ") || pw.board.noClue,
    pw.board.pencilled(numbers),
    (about || used) && pw.board.lit,
  ];
  const classes = [
    "rr-hiding",
    about ? "rr-about" : used && "rr-used",
    inviting?.includes(tile) && "rr-inviting",
    clues.some(({ helper }) => helper === latest) && "rr-latest",
  ];
  const content = (
    <>
      <span class="unseen">{label.filter(Boolean).join("; ")}</span>
      <span class={`rr-hatch ${only ? "rr-filled" : ""}`} aria-hidden="true">
        <b>{letter(tile)}</b>
        {only ? (
          <Token key={only} tile={tileOf(reference, only)} />
        ) : numbers.length ? (
          <span class={`rr-pencilled ${numbers.length > MOST_IN_LARGE_FIGURES ? "rr-crowded" : ""}`}>
            {numbers.map((number) =>
              placeOf(notes, number) < 0 ? <i key={number}>{number}</i> : <s key={number}>{number}</s>,
            )}
          </span>
        ) : (
          <svg viewBox="8 15 48 25" aria-hidden="true">
            <rect x="11" y="18" width="42" height="19" rx="9.5" fill="#150f38" />
            <path class="rr-peek" d="M24 26v3M40 26v3" stroke="#7df3d6" stroke-width="6" stroke-linecap="round" />
          </svg>
        )}
      </span>
      {clues.map((clue) => (
        <AnswerChip key={clue.helper} answer={answerOf(reference, clue)} />
      ))}
    </>
  );
  const className = classes.filter(Boolean).join(" ");
  return onTap ? (
    <button type="button" class={className} aria-pressed={picked === tile} onClick={() => onTap(tile)}>
      {content}
    </button>
  ) : (
    <div class={className}>{content}</div>
  );
}
