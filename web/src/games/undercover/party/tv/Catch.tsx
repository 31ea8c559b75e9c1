import { useRef } from "preact/hooks";
import { span } from "../after/span";
import { Unmasking } from "../art/Figure";
import { FittedField } from "../field/Field";
import { ahead, friendIn, same } from "../lookup";
import { newsOf, told } from "../news";
import type { Party, PartyScene, Piece, Prints, Spot } from "../types";
import { w as main } from "../words.en";
import { w } from "./words.en";

/** A catch stays up for this many beats. */
const BEATS = 2;
const FEWEST_TILES = 3;

/** Returns each piece's last false footprints that this screen has shown. They have faded by the time a ball lands. */
function useSeenLies({ pieces, tiles }: Party): Map<number, Prints> {
  const seen = useRef(new Map<number, Prints>()).current;
  for (const { id, did, prints } of pieces) {
    if (did === "returned") seen.delete(id);
    for (const each of prints) {
      const tile = tiles[each.start[1]]?.[each.start[0]];
      if (tile && !same(ahead(each.start, tile), each.end)) seen.set(id, each);
    }
  }
  return seen;
}

function Lie({ view: { tiles, board }, seats, piece, prints }: PartyScene & { piece: Piece; prints: Prints }) {
  const tile = tiles[prints.start[1]]?.[prints.start[0]];
  if (!tile) return null;
  const trueTo = ahead(prints.start, tile);
  const spots = [prints.start, prints.end, trueTo];
  const [left, across] = span(
    spots.map(([x]) => x),
    FEWEST_TILES,
    tiles[0]?.length ?? 0,
  );
  const [top, down] = span(
    spots.map(([, y]) => y),
    FEWEST_TILES,
    tiles.length,
  );
  const shifted = ([x, y]: Spot): Spot => [x - left, y - top];
  const [start, end] = [shifted(prints.start), shifted(prints.end)];
  return (
    <>
      <FittedField
        tiles={tiles.slice(top, top + down).map((row) => row.slice(left, left + across))}
        race={false}
        finish={false}
        school={board.options.school}
        pieces={[{ ...piece, was: start, at: end, did: "walked", seat: null, shaking: null, prints: [{ start, end }] }]}
        torches={[]}
        events={[]}
        moment=""
        seats={seats}
        picked={piece.id}
        trueTo={shifted(trueTo)}
      />
      <p>{main.described.move(tile, prints, false)}</p>
    </>
  );
}

/** Shows a catch in Stealth beside the field: who it was, and the false move that gave them away. */
export function Catch(scene: PartyScene) {
  const { view, seats } = scene;
  const lies = useSeenLies(view);
  const event = newsOf(scene, BEATS).find(({ kind }) => kind === "catch");
  const piece = view.pieces[event?.piece ?? -1];
  if (!event || !piece) return null;
  const prints = lies.get(piece.id);
  return (
    <div key={`${event.beat} ${event.piece}`} class="up-catch fades">
      <Unmasking look={piece.look} friend={friendIn(seats, event.seat)} mood="shocked" />
      <strong>{told(scene, event)}</strong>
      {prints ? <Lie {...scene} piece={piece} prints={prints} /> : <p>{w.hunch}</p>}
    </div>
  );
}
