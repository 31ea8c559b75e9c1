import { Field } from "../field/Field";
import { friendIn, isRace, same } from "../lookup";
import type { Moment, Revealed, Spot } from "../types";
import { span } from "./span";

/** The box, in em, and the fewest tiles that it shows. */
const BOX = { width: 10, height: 6.6 };
const FEWEST = { race: [6, 3], stealth: [5, 3] } as const;

/** Plays one beat of a finished match again, on the part of the field where it happened. */
export function Replayed({ view, seats, reveal, moment }: Revealed & { moment: Moment }) {
  const [race, tiles] = [isRace(view), reveal.fields[moment.dash] ?? []];
  const star = moment.pieces.find(({ id }) => id === moment.piece);
  if (!star) return null;
  const spots = [star.was, star.at, moment.true_to ?? star.at, moment.ball ?? star.at];
  const [columns, fewest] = [tiles[0]?.length ?? 0, FEWEST[race ? "race" : "stealth"]];
  const [left, across] = span(
    spots.map(([x]) => x),
    fewest[0],
    columns + Number(race),
  );
  const [top, down] = span(
    spots.map(([, y]) => y),
    fewest[1],
    tiles.length,
  );
  const shifted = ([x, y]: Spot): Spot => [x - left, y - top];
  const em = Math.min(BOX.height / down, BOX.width / across / (race ? 0.7 : 1));
  const struck = moment.pieces.find(({ was }) => same(was, moment.ball));
  return (
    <div class="up-replayed">
      <div class="up-clip" style={{ fontSize: `${em}em` }}>
        <Field
          tiles={tiles.slice(top, top + down).map((row) => row.slice(left, left + across))}
          race={race}
          finish={left + across > columns}
          school={view.board.options.school}
          ratio={race ? Math.min(1, BOX.width / across / em) : 1}
          moment=""
          seats={seats}
          pieces={moment.pieces.map((piece) => ({
            ...piece,
            at: shifted(piece.at),
            was: shifted(piece.was),
            did: piece.did === "walked" ? "walked" : "stood",
            seat: null,
            prints:
              piece === star
                ? piece.prints.map(({ start, end }) => ({ start: shifted(start), end: shifted(end) }))
                : [],
          }))}
          torches={moment.torches.map((torch) => ({ ...torch, at: shifted(torch.at), lit: torch.lit.map(shifted) }))}
          events={moment.ball ? [{ kind: "catch", piece: struck?.id ?? -1, at: shifted(moment.ball), by: [] }] : []}
          you={star.id}
          picked={race ? undefined : star.id}
          tapped={moment.kind.endsWith("tap") && star.shaking !== null ? [star.shaking] : []}
          trueTo={moment.true_to && shifted(moment.true_to)}
          tags={moment.kind === "catch" ? { [star.id]: friendIn(seats, star.seat).name } : {}}
        />
      </div>
    </div>
  );
}
