import { IconButton } from "../../../shell/ui/Icon";
import { BLUE, INK, RED } from "../canvas/ink";
import { Stage, useViewport } from "../canvas/Stage";
import { betOf, caughtIn, nameOf, offers } from "../lookup";
import { AllCards, CardsButton, Hud } from "../parts/Hud";
import { RobotCard } from "../parts/RobotCard";
import type { Arena, Piece, Playing } from "../types";
import { teams, terms, w } from "../words.en";
import { Announcer } from "./Announcer";
import { Coach } from "./Coach";
import { useControls } from "./controls";
import { Inspector } from "./Inspector";
import { Pads, statusOf } from "./Pads";
import { useKeys } from "./useKeys";

const ZOOM = 1.4;
const NAMED_FROM = 34;

export function ArenaPlay(props: Playing<Arena>) {
  const { view, seats, now, preset, legal } = props;
  const { me, board } = view;
  const viewport = useViewport(view, !me);
  const controls = useControls(props, viewport);
  const { own, selected, marks, ripple } = controls;
  useKeys(view, controls, viewport);
  const guided = !!preset?.startsWith("lesson") || offers(legal, "ready");
  const [status, pressing] = statusOf(props);
  const card = board.cards[me?.card ?? -1];
  const say = terms(board.options);

  const facts = [
    own && !own.role && w.alias(nameOf(view, seats, own.id)),
    me?.team && teams[me.team],
    own && me?.role !== "assassin" && w.ownThrows(own.balls, board.options),
  ];

  function label({ id, role }: Piece) {
    const friend = id !== view.you && caughtIn(view, seats, id);
    if (friend) return { text: friend.name, colour: RED };
    const named =
      role === "officer" || id === selected?.id || id === betOf(props) || viewport.camera.zoom >= NAMED_FROM;
    return named && id !== view.you
      ? { text: nameOf(view, seats, id), colour: role === "officer" ? BLUE : INK }
      : undefined;
  }

  return (
    <div class="uc-arena">
      <Hud {...props}>
        <p class="uc-role">
          <strong>{me ? say.roles[me.role] : w.watching}</strong>
          <span>{facts.filter(Boolean).join(" · ")}</span>
        </p>
      </Hud>
      <Stage
        viewport={viewport}
        view={view}
        now={now}
        overlay={{ selected: selected?.id, bet: betOf(props), marks, ripple, label }}
        onTap={controls.touch}
      >
        <Announcer {...props} briefs={!guided} />
      </Stage>
      <div class="uc-desk">
        {guided && me && <Coach {...props} me={me} controls={controls} />}
        <div class="uc-tools">
          <p class={pressing ? "pressing" : ""} data-aloud="alone">
            {status}
          </p>
          <IconButton icon="lens" label={w.stage.inspectNext} onClick={() => controls.selectNext(1)} />
        </div>
        <div class="uc-panel">
          {selected && props.paused && me && !guided ? (
            <p class="hint">{w.inspect.paused}</p>
          ) : selected ? (
            <Inspector {...props} piece={selected} controls={controls} />
          ) : (
            <>
              {card && me?.role !== "officer" ? (
                <RobotCard card={card} race={!!board.track} on={numberUnder(view, own)} />
              ) : (
                <p class="hint">{w.inspect.how}</p>
              )}
              <div class="uc-lens">
                <IconButton icon="plus" label={w.stage.zoomIn} onClick={() => viewport.camera.zoomBy(ZOOM)} />
                <IconButton icon="minus" label={w.stage.zoomOut} onClick={() => viewport.camera.zoomBy(1 / ZOOM)} />
                {own && <IconButton icon="aim" label={w.stage.findMe} onClick={controls.findMe} />}
                <CardsButton board={board} />
              </div>
            </>
          )}
        </div>
        {me && <Pads {...props} me={me} controls={controls} />}
        <AllCards board={board} />
      </div>
    </div>
  );
}

/** Returns the line of the card's table for the tile that a piece is on. */
function numberUnder({ board }: Arena, piece: Piece | undefined): number | undefined {
  const number = board.garden[piece?.at[1] ?? -1]?.[piece?.at[0] ?? -1];
  if (typeof number !== "number") return undefined;
  return board.cards[0]?.table.some(({ n }) => n === number) ? number : number % 10;
}
