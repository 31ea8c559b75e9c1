import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scene, Spot } from "../types";
import { w } from "../words.en";
import { CardTile, Die, FlagArt } from "./art";
import { Layout, TILE } from "./layout";
import { initialOf, Pieces } from "./Pieces";
import { fast, type Shown } from "./playback";
import { Chances, Threats } from "./Threats";

const SMALLEST_TILE = 34;
const WORTH_TURNING = 1.15;
const DEAL_MS = 2000;

interface BoardProps extends Pick<Scene, "view" | "seats"> {
  shown: Shown;
  playing: boolean;
  /** Whether to show the cards being dealt, at the start of a match. */
  deals?: boolean;
  /** Whether to show all of a large board, however small that makes its tiles. Otherwise it scrolls. */
  whole?: boolean;
  zoom?: { around: Spot; scale: number };
  focus?: number | null;
  /** The tiles on which the plan writes a risk of its own. */
  planned?: Spot[];
  onTouch?(spot: Spot): void;
  /** Draws the planned turn over the pieces. */
  plan?(layout: Layout): ComponentChildren;
}

/** Draws the board to fill its box. */
export function Board(props: BoardProps) {
  const { view, seats, shown, playing, deals, whole, zoom, focus = null, planned = [], onTouch, plan } = props;
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  const [dealing, setDealing] = useState(!!deals && view.logged === 0);
  useLayoutEffect(() => {
    const frame = box.current?.parentElement;
    if (!frame) return;
    const measure = () => setSize([frame.clientWidth, frame.clientHeight]);
    const watcher = new ResizeObserver(measure);
    measure();
    watcher.observe(frame);
    return () => watcher.disconnect();
  }, []);

  const { board, cards } = view.deal;
  const [columns, rows] = [board[0]?.length ?? 1, board.length];
  const [upright, onItsSide] = [Math.min(width / columns, height / rows), Math.min(width / rows, height / columns)];
  const turned = columns > 7 && onItsSide > upright * WORTH_TURNING;
  const tile = Math.max(whole ? 0 : SMALLEST_TILE, turned ? onItsSide : upright);
  const layout = useMemo(() => new Layout(board, turned), [String(board), turned]);
  const upAt = view.players[view.turn]?.at ?? [];
  useEffect(() => {
    const [x, y] = layout.centre(upAt).map((units) => (units * tile) / TILE) as [number, number];
    if (!whole) box.current?.scrollTo(x - width / 2, y - height / 2);
  }, [String(upAt), tile, width, height]);

  const tiles = useMemo(
    () =>
      board.flatMap((row, y) =>
        [...row].map((terrain, x) => (
          <g key={`${x} ${y}`} transform={layout.at([x, y])}>
            <g class="sg-dealt" style={{ "--after": `${((y * columns + x) / (rows * columns)) * DEAL_MS}ms` }}>
              <CardTile terrain={terrain} card={cards?.[y]?.[x]} />
            </g>
          </g>
        )),
      ),
    [layout, String(cards)],
  );

  function touched(event: MouseEvent & { currentTarget: SVGSVGElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    setDealing(false);
    onTouch?.(layout.spotAt((event.clientX - left) / width, (event.clientY - top) / height));
  }

  const threats = { view, layout, focus };
  const settled = !playing && !view.over;
  const scrolls = tile > Math.max(upright, onItsSide) + 0.5;
  return (
    <>
      <div
        ref={box}
        class={`sg-board ${whole ? "whole" : ""} ${dealing && view.logged === 0 ? "dealing" : ""} ${fast.value ? "fast" : ""}`}
        tabIndex={scrolls ? 0 : undefined}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons and the details do all that a touch does */}
        <svg
          viewBox={`0 0 ${layout.width} ${layout.height}`}
          width={Math.floor((layout.width * tile) / TILE)}
          height={Math.floor((layout.height * tile) / TILE)}
          style={zoom && { transform: closeUp(layout, zoom) }}
          role="img"
          aria-label={w.board}
          onClick={touched}
        >
          <pattern id="sg-stripes" width="18" height="18" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <rect width="7" height="18" />
          </pattern>
          {tiles}
          <g class="sg-placed" style={{ "--after": `${DEAL_MS + 200}ms` }}>
            {settled && <Threats {...threats} />}
            {view.players.map(({ origin }, seat) => (
              <g key={seat} class={`seat-${seat}`} transform={layout.at(origin)}>
                <FlagArt />
                {seats.length > 1 && (
                  <text class="sg-owner" x="-30" y="39">
                    {initialOf(seats, seat)}
                  </text>
                )}
              </g>
            ))}
            <Pieces shown={shown} layout={layout} seats={seats} turn={settled ? view.turn : null} />
            {settled && <Chances {...threats} planned={planned} />}
            {settled && plan?.(layout)}
          </g>
        </svg>
      </div>
      {turned && <span class="sg-compass">{w.northIsRight}</span>}
      {playing && <Roll shown={shown} seats={seats} layout={layout} />}
    </>
  );
}

/** Returns the CSS transform that enlarges the board, and brings a tile most of the way to the middle. */
function closeUp(layout: Layout, { around, scale }: NonNullable<BoardProps["zoom"]>): string {
  const pull = scale > 1 ? 1 - 0.45 / scale : 0;
  const [x, y] = layout.inPercent(...layout.centre(around)).map((percent) => (50 - percent) * pull);
  return `scale(${scale}) translate(${x}%, ${y}%)`;
}

/** Shows the die that is being rolled, on the half of the board where its roller isn't. */
function Roll({ shown, seats, layout }: Pick<BoardProps, "shown" | "seats"> & { layout: Layout }) {
  const { event } = shown;
  if (event?.type !== "looked" && event?.type !== "attacked") return null;
  const good = event.type === "looked" ? !event.seen : event.pattern === null;
  const verdicts = event.type === "looked" ? [w.die.spotted, w.die.unseen] : [w.die.failed, w.die.wrecked];
  const low = layout.centre(shown.players[event.seat]?.at ?? [])[1] < layout.height / 2;
  return (
    <div key={shown.logged} class={`sg-roll ${good ? "good" : "bad"} ${low ? "low" : ""} ${fast.value ? "fast" : ""}`}>
      {event.die !== null && <Die face={event.die} />}
      <p>
        {event.die === null ? w.die.inPlainSight : w.die.needs(seats[event.seat]?.name ?? "", event)}
        <strong>{verdicts[Number(good)]}</strong>
      </p>
    </div>
  );
}
