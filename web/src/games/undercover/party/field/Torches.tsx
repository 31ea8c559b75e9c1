import { OfficerHead } from "../art/Figure";
import { friendIn, stepsBetween } from "../lookup";
import type { Torch } from "../types";
import { type Layout, placed, postOf } from "./layout";

/** More beams than this hide which tiles are lit, and cost a weak TV too much to turn. */
const MOST_BEAMS = 3;

/** Shows the tiles that a torch lights. It is one whole shape, so that it can sweep, and the field's edge cuts it. */
function Light({ torch: { at, lit } }: { torch: Torch }) {
  const reach = Math.max(0, ...lit.map((spot) => stepsBetween(spot, at)));
  const side = 2 * reach + 1;
  const rows = Array.from({ length: side }, (_, row) => {
    const inset = Math.abs(row - reach);
    return `M${inset} ${row}H${side - inset}v1H${inset}z`;
  });
  return (
    <div class="up-spot up-light" style={placed(at)}>
      <svg viewBox={`0 0 ${side} ${side}`} style={{ width: `${side}em`, margin: `${-reach}em` }} aria-hidden="true">
        <path d={rows.join("")} />
      </svg>
    </div>
  );
}

function Beam({ field, torch }: { field: Layout; torch: Torch }) {
  const [x, y] = postOf(field, torch.seat);
  const [across, down] = [torch.at[0] - x, torch.at[1] - y];
  const turned = `rotate(${Math.atan2(down, across)}rad) scaleX(${Math.hypot(across, down) / 4})`;
  return (
    <div class="up-beam" style={{ transform: `translate(${x + 0.5}em, ${y}em) ${turned}` }}>
      <svg class="up-layer" viewBox="0 0 4 1" aria-hidden="true">
        <path d="M0 .47 4 .2v.6L0 .53z" />
      </svg>
    </div>
  );
}

export function Torches(field: Layout) {
  const beams = field.posts && field.torches.length <= MOST_BEAMS ? field.torches : [];
  return (
    <div class="up-layer up-torches">
      {field.torches.map((torch) => (
        <Light key={torch.seat} torch={torch} />
      ))}
      {beams.map((torch) => (
        <Beam key={`beam ${torch.seat}`} field={field} torch={torch} />
      ))}
    </div>
  );
}

export function Posts(field: Layout) {
  return (
    <>
      {field.torches.map(({ seat }) => (
        <div key={seat} class="up-spot up-post" style={placed(postOf(field, seat))}>
          <OfficerHead of={friendIn(field.seats, seat)} />
        </div>
      ))}
    </>
  );
}
