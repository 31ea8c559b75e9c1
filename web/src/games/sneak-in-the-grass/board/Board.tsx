import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useSize } from "../../../shell/ui/useSize";
import type { Scene, Spot } from "../types";
import { w } from "../words.en";
import { Flags } from "./Flags";
import { Deal, Grass, Ground } from "./Ground";
import { fit, Layout } from "./layout";
import { Pieces } from "./Pieces";
import { Pointers } from "./Pointers";
import { fast, type Shown } from "./playback";
import { Roll } from "./Roll";
import { Threats } from "./Threats";

interface BoardProps extends Pick<Scene, "view" | "seats" | "tv"> {
  shown: Shown;
  playing: boolean;
  /** Whether to show the cards that were dealt, at the start of a match. */
  deals?: boolean;
  /** Whether to show all of a large board, however small that makes its tiles. Otherwise it scrolls. */
  whole?: boolean;
  zoom?: { around: Spot; scale: number };
  focus?: number | null;
  /** The tile to keep in view, if it is not that of the player whose turn it is. */
  follow?: Spot | undefined;
  /** The tiles on which the plan writes a risk of its own. */
  planned?: Spot[];
  onTouch?(spot: Spot): void;
  /** Draws what goes under the pieces. */
  under?(layout: Layout): ComponentChildren;
  /** Draws what goes over them. */
  over?(layout: Layout): ComponentChildren;
}

/** Draws the board to fill its box. */
export function Board(props: BoardProps) {
  const { view, seats, tv, shown, playing, deals, whole, zoom, focus = null, planned = [], onTouch } = props;
  const { deal } = view;
  const [frame, box] = useSize();
  const { turned, scrolls, width, height, size } = fit(deal.board, box, { turn: !tv, scroll: !whole });
  const layout = useMemo(
    () => new Layout(deal.board, turned, height / width),
    [String(deal.board), turned, height / width],
  );

  function touched(event: MouseEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    onTouch?.(layout.spotAt((event.clientX - left) / width, (event.clientY - top) / height));
  }

  const settled = !playing && !view.over;
  const mover = shown.event?.type === "player_moved" ? shown.event.seat : playing ? -1 : view.turn;
  return (
    <>
      <div
        ref={frame}
        class={`sg-board ${scrolls ? "scrolls" : ""} ${fast.value ? "fast" : ""}`}
        tabIndex={scrolls ? 0 : undefined}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys and the details do all that a touch does */}
        <div
          class="sg-lawn"
          style={{ width: `${size.width}px`, height: `${size.height}px`, transform: zoom && closeUp(layout, zoom) }}
          role="img"
          aria-label={w.board}
          onClick={touched}
        >
          <Ground deal={deal} layout={layout} />
          <Grass deal={deal} layout={layout} trodden={[...shown.players, ...shown.robots].map(({ at }) => at)} />
          <svg viewBox={layout.viewBox} aria-hidden="true">
            {settled && <Threats view={view} layout={layout} focus={focus} planned={planned} />}
            <Flags {...{ view, seats, shown, layout }} raised={false} />
            {props.under?.(layout)}
            <Pieces board={deal.board} shown={shown} layout={layout} seats={seats} turn={settled ? view.turn : null} />
            <Flags {...{ view, seats, shown, layout }} raised />
            {props.over?.(layout)}
            {deals && view.logged === 0 && <Deal deal={deal} layout={layout} />}
          </svg>
        </div>
      </div>
      {scrolls && (
        <Pointers {...{ view, seats, shown, layout, frame, box }} follow={props.follow ?? shown.players[mover]?.at} />
      )}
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
