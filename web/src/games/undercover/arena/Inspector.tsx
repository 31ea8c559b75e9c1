import { betOf, nameOf, offers } from "../lookup";
import { Portrait } from "../parts/Portrait";
import { Letter, Turn } from "../parts/RobotCard";
import type { Arena, Piece, Playing } from "../types";
import { terms, w } from "../words.en";
import type { Controls } from "./controls";
import { Pad } from "./Pad";

export function Inspector(props: Playing<Arena> & { piece: Piece; controls: Controls }) {
  const { view, seats, legal, piece, controls, prediction } = props;
  const name = nameOf(view, seats, piece.id);
  const mark = controls.marks[piece.id];
  const inPlay = controls.own?.doing === "playing" || controls.own?.doing === "returning";
  return (
    <section class="uc-inspector" aria-label={w.inspect.title(name)}>
      <Moves board={view.board} moves={piece.moves}>
        <Portrait piece={piece.id} officer={piece.role === "officer"} /> <bdi>{name}</bdi>
      </Moves>
      <div class="uc-choices">
        <Pad shortcut="M" kind={mark ?? ""} onPress={controls.mark}>
          {mark ? w.inspect.marks[mark] : w.inspect.mark}
        </Pad>
        <Pad shortcut="Escape" vanishes onPress={() => controls.select(null)}>
          {w.inspect.close}
        </Pad>
        {inPlay && view.me?.role === "officer" && (
          <Pad shortcut="R" enabled={offers(legal, "ask", piece.id)} onPress={() => controls.aim("ask")}>
            {w.inspect.ask}
          </Pad>
        )}
        {inPlay && view.me?.role !== "assassin" && (
          <Pad
            shortcut="T"
            kind="danger"
            vanishes
            enabled={offers(legal, "throw", piece.id)}
            onPress={() => controls.aim("throw")}
          >
            {terms(view.board.options).throw}
          </Pad>
        )}
        {view.me && !inPlay && (
          <Pad shortcut="T" kind="primary" enabled={offers(legal, "bet", piece.id)} onPress={() => controls.aim("bet")}>
            {view.me.bets.includes(piece.id) ? w.inspect.unbet : w.inspect.bet}
          </Pad>
        )}
        {prediction && (
          <Pad
            shortcut="T"
            kind="primary"
            enabled={prediction.choices.includes(`${piece.id}`) && betOf(props) !== piece.id}
            onPress={controls.predict}
          >
            {betOf(props) === piece.id ? w.watcher.placed : w.inspect.bet}
          </Pad>
        )}
      </div>
    </section>
  );
}

interface MovesProps {
  board: { cards: { letter: string }[] };
  moves: Piece["moves"];
  children: preact.ComponentChildren;
}

/** Shows a piece's last moves. A Robot's own letter runs down all three rows. */
export function Moves({ board, moves, children }: MovesProps) {
  return (
    <table class="uc-moves">
      <thead>
        <tr>
          <th colSpan={2}>{children}</th>
          <th>{w.inspect.fits}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map(([n, turn, steps, waited, fits], row) => (
          <tr key={row}>
            <td>
              <span class="uc-tile">{n}</span>
            </td>
            <td>
              {waited > 0 && <small>{w.inspect.waited(waited)} </small>}
              <Turn of={turn} />
              {w.inspect.steps(steps)}
            </td>
            <td>
              <span class="uc-fits" role="img" aria-label={w.inspect.fitsAloud(fits)}>
                {board.cards.map(({ letter }) => (
                  <Letter key={letter} of={letter} lit={fits.includes(letter)} />
                ))}
              </span>
            </td>
          </tr>
        ))}
        {moves.length === 0 && (
          <tr>
            <td colSpan={3}>{w.inspect.none}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
