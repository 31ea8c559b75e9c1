import type { ComponentChildren } from "preact";
import { lastOf } from "../../../shell/lists";
import { type Mood, Robot } from "../../../shell/robots/Robot";
import { Turning } from "../art/Turning";
import { longerThan } from "../longerThan";
import { answerOf, isAt, tileOf } from "../lookup";
import { words } from "../show.en";
import type { Move, Scene } from "../types";
import type { Slot } from "../types.gen";
import { w } from "../words.en";
import { Clues } from "./Clues";
import type { Layout } from "./layout";

interface BenchProps extends Scene {
  layout: Layout;
  seat: number;
  mood: Mood;
  /** The moves that are being acted out. */
  news?: Move[];
  /** What stands under the player's name. */
  children: ComponentChildren;
}

/** Shows a player behind the conveyor belt on which their row stands. */
export function Bench({ layout, seat, mood, news = [], children, ...scene }: BenchProps) {
  const { view, reference, seats, toAct } = scene;
  const { left, width } = layout.benches[seat] ?? {};
  const player = seats[seat] ?? { name: "" };
  const latest = lastOf(news);
  const row = view.rows[seat] ?? [];
  const label = ({ number, clues }: Slot, slot: number) =>
    [
      `${w.robotTitle(player.name, slot)}: ${number === null ? w.rows.faceDown : w.tile(tileOf(reference, number))}`,
      ...clues.map((clue) => w.answer(answerOf(reference, clue))),
    ].join("; ");
  return (
    <div
      class={`rr-bench ${toAct.includes(seat) ? "rr-on" : ""}`}
      style={{ left: `${left}em`, width: `${width}em`, "--slot": `${layout.slot}em` }}
    >
      <div class="rr-player">
        <span class="rr-figure">
          <Robot of={player} mood={mood} />
        </span>
        <div>
          <bdi class={row.length < 3 ? longerThan(7, player.name) : ""}>{player.name}</bdi>
          {children}
        </div>
      </div>
      <div class="rr-belt" aria-hidden="true">
        {row.length > 1 && [words.stage.smaller, words.stage.larger].map((end) => <span key={end}>{end}</span>)}
      </div>
      <ol>
        {row.map((slot, index) => {
          const spot = { seat, slot: index };
          const flipping = news.some((move) => move.type !== "placed" && isAt(move, spot));
          const arriving = latest?.type === "placed" && isAt(latest, spot) ? latest.helper : undefined;
          return (
            <li key={index}>
              <span class="unseen">{label(slot, index)}</span>
              <Turning tile={slot.number === null ? undefined : tileOf(reference, slot.number)} still={!flipping} />
              {slot.number === null && <Clues reference={reference} clues={slot.clues} arriving={arriving} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
