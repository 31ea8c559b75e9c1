import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../shell/ui/Icon";
import { Sheet } from "../../../shell/ui/Sheet";
import { useTicking } from "../../../shell/ui/useTicking";
import { clockTime } from "../../../shell/wording";
import { announced, isOnStage, tilesToGo } from "../lookup";
import type { Board, Scene } from "../types";
import { w } from "../words.en";
import { RobotCard } from "./RobotCard";

const HURRY_MS = 20_000;

/** Shows the clock, and the score as far as it is public. */
export function Hud({ view, now, children }: Scene & { children?: ComponentChildren }) {
  useTicking();
  const { options, cast, tick_ms } = view.board;
  const time = view.place === "ground" && view.check ? view.check.since * tick_ms : (now?.() ?? 0);
  const from = view.starts === null ? null : view.starts * tick_ms;
  const left = view.ends * tick_ms - Math.max(time, from ?? 0);
  const countsDown = view.spree || (!view.board.track && options.minutes > 0 && !options.by_the_book);
  const shown = from === null ? (countsDown ? options.minutes * 60_000 : 0) : countsDown ? left : time - from;
  const balls = view.pieces.reduce((sum, piece) => sum + piece.balls, 0);
  const own = view.place === "arena" ? view.pieces[view.you ?? -1] : undefined;
  const tiles = own && isOnStage(own) ? tilesToGo(view.board, own.at) : undefined;
  const toGo = tiles !== undefined && w.toGo(tiles);
  return (
    <div class="uc-hud">
      {children}
      <p class="uc-score">
        {view.board.track ? (
          <>
            <span>{w.hiding(cast.humans, view.pieces.length)}</span>
            <span>{[cast.heats > 1 && w.heat(view.heat, cast.heats), toGo].filter(Boolean).join(" · ")}</span>
          </>
        ) : (
          <>
            <span>{w.atLarge(cast.assassins - announced(view, "assassin"), options)}</span>
            <span>{w.knownDead(announced(view, "robot"), cast.robots - view.board.alive_needed + 1, options)}</span>
            <span>{w.throwsLeft(balls, options)}</span>
          </>
        )}
      </p>
      <span class={`uc-clock ${countsDown && shown < HURRY_MS ? "hurry" : ""}`} role="timer">
        <Icon name="clock" /> {clockTime(shown)}
      </span>
    </div>
  );
}

export function CardsButton({ board }: { board: Board }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="uc-cards-button" onClick={() => setOpen(true)}>
        {w.card.all}
      </button>
      {open && (
        <Sheet title={w.card.allTitle} onClose={() => setOpen(false)}>
          <p class="hint">{w.card.allHint}</p>
          <AllCards board={board} />
          <CardRules board={board} />
        </Sheet>
      )}
    </>
  );
}

export function AllCards({ board }: { board: Board }) {
  return (
    <div class="uc-all-cards">
      {board.cards.map((card) => (
        <RobotCard key={card.letter} card={card} race={!!board.track} />
      ))}
    </div>
  );
}

export function CardRules({ board }: { board: Board }) {
  const read = board.cards[0]?.table.map(({ n }) => n) ?? [];
  const byLastDigit = board.garden.some((row) => row.some((number) => number !== null && !read.includes(number)));
  const inStealth = [w.card.order, w.card.zero, w.card.edge, w.card.shake(board.options.reach)];
  return (
    <p class="hint">{[byLastDigit ? w.card.lastDigit : "", ...(board.track ? [w.card.zero] : inStealth)].join(" ")}</p>
  );
}
