import { useEffect, useMemo, useState } from "preact/hooks";
import type { Spot, View } from "../types";
import { type Layout, same } from "./layout";
import { CardArt, TuftArt, TurfArt, WallArt } from "./terrain";

const DEAL_MS = 1400;
/** Each tuft that sways is a layer for the screen to blend, so on an overgrown board only some of them do. */
const MOST_SWAYING = 16;

interface GroundProps {
  deal: View["deal"];
  layout: Layout;
}

/** Returns the tiles as they lie on the screen, from the top row down, so that nearer ones are drawn last. */
function tilesOf({ deal, layout }: GroundProps) {
  return deal.board
    .flatMap((row, y) => [...row].map((terrain, x) => ({ terrain, at: [x, y], cell: layout.cell([x, y]) })))
    .sort((a, b) => a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0]);
}

/** Draws the turf and the walls. They never change, so they are painted once, in a picture of their own. */
export function Ground(props: GroundProps) {
  const { layout } = props;
  return useMemo(() => {
    const tiles = tilesOf(props);
    const walls = tiles.filter(({ terrain }) => terrain === "#");
    return (
      <svg class="sg-ground" viewBox={layout.viewBox} aria-hidden="true">
        {tiles.map(({ terrain, at, cell: [x, y] }) => (
          <g key={String(at)} transform={layout.over(at)}>
            <TurfArt terrain={terrain} x={x} y={y} />
          </g>
        ))}
        {walls.map(({ at, cell: [x, y] }) => (
          <g key={`wall ${at}`} transform={layout.over(at)}>
            <WallArt joined={walls.some(({ cell }) => same(cell, [x, y + 1]))} />
          </g>
        ))}
      </svg>
    );
  }, [layout]);
}

/** Draws the tall grass. A tuft is an element, not a part of the board's picture, so that swaying paints nothing. */
export function Grass(props: GroundProps & { trodden: Spot[] }) {
  const { layout, trodden } = props;
  const tufts = useMemo(() => tilesOf(props).filter(({ terrain }) => terrain === '"'), [layout]);
  const oneIn = Math.ceil(tufts.length / MOST_SWAYING);
  const [width, height] = layout.inPercent(layout.across, layout.down);
  return (
    <>
      {tufts.map(({ at, cell: [x, y] }, place) => (
        <div
          key={String(at)}
          class={`sg-grass ${place % oneIn ? "" : "sways"}`}
          style={{
            left: `${x * width}%`,
            top: `${y * height}%`,
            width: `${width}%`,
            height: `${height}%`,
            animationDelay: `${(x + y / 3) * 0.6 - 21}s`,
          }}
        >
          <svg viewBox="-50 -50 100 100" preserveAspectRatio="none" aria-hidden="true">
            <TuftArt parted={trodden.some((spot) => same(spot, at))} />
          </svg>
        </div>
      ))}
    </>
  );
}

/** Shows the cards that a shuffled board was dealt from, which turn into the lawn one after another. */
export function Deal(props: GroundProps) {
  const { deal, layout } = props;
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), 2 * DEAL_MS);
    return () => clearTimeout(timer);
  }, []);
  if (over || !deal.cards?.length) return null;
  return (
    <g>
      {tilesOf(props).map(({ at: [x = 0, y = 0] }, place, all) => (
        <g key={place} transform={layout.over([x, y])}>
          <g class="sg-dealt" style={{ "--after": `${(0.5 + place / all.length) * DEAL_MS}ms` }}>
            <rect x="-50.5" y="-50.5" width="101" height="101" />
            <CardArt card={deal.cards[y]?.[x] ?? ""} />
          </g>
        </g>
      ))}
    </g>
  );
}
