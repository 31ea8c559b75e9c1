import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "./board/Board";
import { initialOf } from "./board/Pieces";
import { usePlayback } from "./board/playback";
import { Legend, Log, namer } from "./Details";
import type { Scene as Props } from "./types";
import { w } from "./words.en";

const LAST_LOOK_MS = 700;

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
      {seats.map(({ name }, seat) => (
        <span key={seat} class={`seat-${seat}`}>
          <b translate={false}>{initialOf(seats, seat)}</b>{" "}
          {!byName && seat === view.seat ? w.you(name) : <bdi>{name}</bdi>}
        </span>
      ))}
    </p>
  );
}

export function Scene(props: Props) {
  const { view, seats, now } = props;
  const { shown, playing, settled, told } = usePlayback(view, !!now && !view.over);
  return (
    <div class={`sg sg-scene ${view.over ? "over" : ""}`}>
      {!view.over && <Heading {...props} view={settled} />}
      <Roster {...props} />
      <div class="sg-frame" style={{ "--shape": `${view.deal.board[0]?.length} / ${view.deal.board.length}` }}>
        <Board view={view} seats={seats} shown={shown} playing={playing} deals={!!now} />
      </div>
      {!view.over && <Legend />}
      <Log {...props} lines={2} upTo={told} />
    </div>
  );
}

/** Plays out the last moves and dice before the result is shown. */
export function Finale(props: Props & { onDone(): void }) {
  const { view, seats, onDone } = props;
  const { shown, playing, told } = usePlayback(view, true);
  useEffect(() => {
    const timer = playing ? undefined : setTimeout(onDone, LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [playing]);
  return (
    <div class="sg sg-finale">
      <div class="sg-frame">
        <Board view={view} seats={seats} shown={shown} playing={playing} onTouch={onDone} />
      </div>
      <Log {...props} lines={1} upTo={told} />
    </div>
  );
}
