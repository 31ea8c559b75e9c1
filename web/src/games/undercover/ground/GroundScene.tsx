import type { ComponentChildren } from "preact";
import { play } from "../../../shell/sound/play";
import { useTicking } from "../../../shell/ui/useTicking";
import { nameOf, pointOf } from "../lookup";
import { AllCards, Hud } from "../parts/Hud";
import { secondsToStart, told } from "../parts/news";
import { useRise, useSounds } from "../parts/useSounds";
import { sounds } from "../sounds";
import type { Ground, Scene } from "../types";
import { terms, w } from "../words.en";
import { GardenMap } from "./GardenMap";
import { isLiningUp, Stopped } from "./Stopped";
import { w as ground } from "./words.en";

const LINES_SHOWN = 5;

export function GroundScene({
  children,
  ...props
}: Scene<Ground> & { children?: ComponentChildren; isHost?: boolean }) {
  const { view, seats } = props;
  if (view.reveal) return <Log {...props} />;
  const runners = view.pieces.filter((piece) => piece.in_play);
  return (
    <div class="uc-scene uc-field">
      {props.now && <Hud {...props} />}
      <Progress {...props} />
      <Stopped {...props} />
      {children}
      <div class="uc-halves">
        <GardenMap board={view.board} />
        {!isLiningUp(view) ? (
          <Log {...props} />
        ) : (
          <section class="panel">
            <h2>{w.ground.lineUp}</h2>
            <ul class="uc-line-up">
              {runners.map(({ id, at, ready }) => (
                <li key={id}>
                  {ready && "✓ "}
                  <bdi>{nameOf(view, seats, id)}</bdi> <small>{w.ground.place(pointOf(at)[1], pointOf(at)[0])}</small>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <AllCards board={view.board} />
    </div>
  );
}

/** Shows who the start is waiting for, then the countdown, and at the end the spree. */
export function Progress(props: Scene<Ground>) {
  const { view, seats, toAct, now } = props;
  useTicking();
  const tick = now ? now() / view.board.tick_ms : 0;
  const seconds = now ? secondsToStart(props, tick) : null;
  useSounds(props, tick, seconds);
  useRise(view.pieces.filter(({ ready }) => ready).length, () => now && play(sounds.ready));
  const text =
    (view.starts === null && w.ground.waitingFor(toAct.map((seat) => nameOf(view, seats, seat)))) ||
    (seconds !== null && (seconds ? (view.resumed ? ground.goesOn : w.ground.startsIn)(seconds) : w.go)) ||
    (view.spree && !view.check && w.spree(view.board.options));
  return (
    <p class="uc-progress" role="status" data-aloud>
      {text}
    </p>
  );
}

export function Log(props: Scene<Ground>) {
  const { view, seats } = props;
  const officers = view.pieces.filter(({ role }) => role === "officer");
  return (
    <section class="panel">
      <h2>{w.ground.log}</h2>
      {officers.length > 0 && (
        <p class="uc-officers">
          {w.ground.officers}:
          {officers.map(({ id, balls }) => (
            <span key={id} class="pill">
              <bdi>{nameOf(view, seats, id)}</bdi> · {terms(view.board.options).balls(balls)}
            </span>
          ))}
        </p>
      )}
      <div role="log">
        {view.log
          .slice(-LINES_SHOWN)
          .reverse()
          .map((happening) => (
            <p key={happening.number}>{told(props, happening)}</p>
          ))}
        {view.log.length === 0 && <p class="hint">{w.ground.quiet}</p>}
      </div>
    </section>
  );
}
