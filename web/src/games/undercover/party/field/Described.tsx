import { isRace, nameOf } from "../lookup";
import type { PartyScene, Piece, Tiles } from "../types";
import { w } from "../words.en";

/** Returns a piece's footprints in words. Like the picture, it leaves it to the reader to judge them. */
export function described(piece: Piece, tiles: Tiles, race: boolean, name: string): string {
  const moves = piece.prints.flatMap((prints) => {
    const tile = tiles[prints.start[1]]?.[prints.start[0]];
    return tile ? w.described.move(tile, prints, race) : [];
  });
  return [w.described.place(name, piece.at, race), ...moves].join(" ");
}

/** Gives a screen reader the field. */
export function Described({ view, seats }: PartyScene) {
  return (
    <ul class="unseen" aria-label={w.described.field}>
      {view.pieces
        .filter(({ did }) => did !== "benched")
        .map((piece) => (
          <li key={piece.id}>{described(piece, view.tiles, isRace(view), nameOf(piece, seats))}</li>
        ))}
    </ul>
  );
}
