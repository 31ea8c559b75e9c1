import type { ComponentChildren } from "preact";
import { Avatar } from "../../shell/ui/Avatar";
import { Board } from "./board/Board";
import { initialOf } from "./board/Pieces";
import { Legend, Log, namer } from "./Details";
import type { Scene as Props } from "./types";
import { w } from "./words.en";

export function Heading(props: Props & { children?: ComponentChildren }) {
  const { view, byName, children } = props;
  const name = namer(props);
  const own = !byName && view.seat;
  const goal = view.carrier === null ? w.fetch : view.carrier === own ? w.carry : w.carried(name(view.carrier));
  return (
    <div class="sg-heading">
      <p>
        <strong>{view.turn === own ? w.yourTurn : w.turnOf(name(view.turn))}</strong>
        <span>
          {w.round(view.round, view.options.max_rounds)} · {goal}
        </span>
      </p>
      {children}
    </div>
  );
}

export function Roster({ view, seats, byName }: Props) {
  if (seats.length < 2) return null;
  return (
    <p class="sg-roster">
      {seats.map((someone, seat) => (
        <span key={seat} class={`seat-${seat}`}>
          <Avatar of={someone} />
          <b translate={false}>{initialOf(seats, seat)}</b>{" "}
          {!byName && seat === view.seat ? w.you(someone.name) : <bdi>{someone.name}</bdi>}
        </span>
      ))}
    </p>
  );
}

/** Shows the board as it stands, in a replay and at the end. */
export function Scene(props: Props) {
  const { view, seats } = props;
  return (
    <div class="sg sg-scene">
      {!view.over && <Heading {...props} />}
      <Roster {...props} />
      <div class="sg-frame" style={{ "--shape": `${view.deal.board[0]?.length} / ${view.deal.board.length}` }}>
        <Board view={view} seats={seats} tv={props.tv} shown={view} playing={false} />
      </div>
      {!view.over && <Legend />}
      <Log {...props} lines={2} />
    </div>
  );
}
