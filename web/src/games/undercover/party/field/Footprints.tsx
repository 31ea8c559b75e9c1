import { same, stepsBetween } from "../lookup";
import type { Piece, Prints, Spot } from "../types";
import { Sign } from "./Ground";
import { boxOf, followed, middleOf, type Sized, standing } from "./layout";

const RISE = 44;

interface TrailProps {
  field: Sized;
  piece: Piece;
  prints: Prints;
}

/** Returns the point that is a share of the way along a move's line, which in a race is an arc. */
function along({ field: { race, ratio }, piece, prints: { start, end } }: TrailProps, share: number, lift = 1): Spot {
  const [from, to] = [middleOf(start, ratio), middleOf(end, ratio)];
  // Two trails may share a row, so each piece keeps a little to one side of it.
  const aside = ((piece.id % 3) - 1) * 13;
  const rise = 16 + lift * RISE * Math.min(2, stepsBetween(start, end)) * share * (1 - share);
  const shift: Spot = race ? [0, -rise] : start[1] === end[1] ? [0, aside] : [aside, 0];
  return [from[0] + (to[0] - from[0]) * share + shift[0], from[1] + (to[1] - from[1]) * share + shift[1]];
}

function Line(props: TrailProps) {
  const path = `M${along(props, 0)}Q${along(props, 0.5, 2)} ${along(props, 1)}`;
  return (
    <>
      {!props.field.race && <path class="up-casing" d={path} />}
      <path class="up-line" d={path} />
    </>
  );
}

/** Rings the tile where a move began, and repeats what it says. */
function Ring({ field: { race, ratio, tiles }, prints: { start } }: TrailProps) {
  const [from, tile] = [middleOf(start, ratio), tiles[start[1]]?.[start[0]]];
  return (
    <>
      <circle class="up-ring" cx={from[0]} cy={from[1]} r={race ? Math.min(36, ratio * 43) : 38} />
      {tile && <Sign tile={tile} race={race} at={from} />}
    </>
  );
}

/** Draws a dot for each step, between the tiles, where it hides no number and no arrow. */
function Steps(props: TrailProps) {
  const steps = stepsBetween(props.prints.start, props.prints.end);
  return (
    <>
      {Array.from({ length: steps }, (_, step) => {
        const [x, y] = along(props, (step + 0.5) / steps);
        return <circle key={step} class="up-step" cx={x} cy={y} r={props.field.race ? 14 : 11} />;
      })}
    </>
  );
}

/** Draws a followed piece's move as one bold trail, which ends at the edge of the piece's tile so as not to hide it. */
function BoldTrail(props: TrailProps) {
  const { field, prints } = props;
  const [from, to] = [middleOf(prints.start, field.ratio), middleOf(prints.end, field.ratio)];
  const steps = stepsBetween(prints.start, prints.end);
  const dots = Array.from({ length: steps }, (_, step): Spot => {
    const share = (step + 0.54) / steps;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
  const path = `M${from}L${dots[steps - 1] ?? from}`;
  // Whoever now stands on the first tile looks out over the ring, and can still be named.
  const taken = field.pieces.some(({ at }) => same(at, prints.start));
  const lowered = `translate(${from[0] * 0.2} ${from[1] * 0.2 + 12}) scale(0.8)`;
  return (
    <g class="up-bold">
      <path class="up-casing" d={path} />
      <path class="up-line" d={path} />
      <g transform={taken ? lowered : undefined}>
        <Ring {...props} />
      </g>
      {dots.map(([x, y]) => (
        <circle key={`${x} ${y}`} class="up-step" cx={x} cy={y} r="13" />
      ))}
    </g>
  );
}

function Handshake({ field, piece, other }: { field: Sized; piece: Piece; other: Piece }) {
  const [one, two] = [piece, other].map((each) => middleOf(standing(field, each), field.ratio)) as [Spot, Spot];
  const [x, y] = [(one[0] + two[0]) / 2, (one[1] + two[1]) / 2];
  const aside = one[0] === two[0] ? 44 : 0;
  const path = `M${one[0]} ${one[1] + 28}L${x + aside} ${y + 32}L${two[0]} ${two[1] + 28}`;
  return (
    <g class="up-handshake">
      <path d={path} />
      <path d={path} />
      <circle cx={x + aside} cy={y + 32} r="10" />
    </g>
  );
}

/**
 * Shows the footprints and the handshakes. Footprints appear with the beat, which leaves longest to read them, and their
 * dots lie over the pieces, so that they can always be counted. In a crowd the followed trails are bold, and the rest fade.
 */
export function Footprints(field: Sized) {
  const { pieces, picked, moment } = field;
  const bold = followed(field);
  const rest = pieces.filter((piece) => !bold.includes(piece));
  const each = (Part: typeof Line) => (
    <g class={bold.length ? "up-faded" : ""}>
      {rest.flatMap((piece) =>
        piece.prints.map((prints) => (
          <g key={`${piece.id} ${prints.start} ${prints.end}`} class={piece.id === picked ? "picked" : ""}>
            <Part field={field} piece={piece} prints={prints} />
          </g>
        )),
      )}
    </g>
  );
  const handshakes = pieces.flatMap((piece) => {
    const other = pieces.find(({ id }) => id === piece.shaking && id > piece.id);
    return other ? <Handshake key={piece.id} field={field} piece={piece} other={other} /> : [];
  });
  return (
    <>
      <svg class="up-layer" viewBox={boxOf(field)} aria-hidden="true">
        {each(Line)}
        {each(Ring)}
      </svg>
      {handshakes.length > 0 && (
        <div key={moment} class="up-layer up-handshakes">
          <svg class="up-layer" viewBox={boxOf(field)} aria-hidden="true">
            {handshakes}
          </svg>
        </div>
      )}
      <svg class="up-layer up-steps" viewBox={boxOf(field)} aria-hidden="true">
        {each(Steps)}
      </svg>
      <svg class="up-layer up-followed" viewBox={boxOf(field)} aria-hidden="true">
        {bold.flatMap((piece) =>
          piece.prints.map((prints) => <BoldTrail key={piece.id} field={field} piece={piece} prints={prints} />),
        )}
      </svg>
    </>
  );
}
