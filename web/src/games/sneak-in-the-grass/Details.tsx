import { lastOf } from "../../shell/lists";
import type { Event, Scene } from "./types";
import { w } from "./words.en";

export function namer({ seats }: Pick<Scene, "seats">): (seat: number) => string {
  return (seat) => seats[seat]?.name ?? "";
}

/** Returns the news in words, oldest first, each line with a number that stays its own. */
export function linesOf(props: Scene, upTo = props.view.logged): { number: number; event: Event; text: string }[] {
  const { log, logged } = props.view;
  // A turn is taken back one move at a time, but with one tap, so those events make one line.
  const runs: { number: number; event: Event; times: number }[] = [];
  for (const [place, event] of log.entries()) {
    const last = lastOf(runs);
    if (event.type === "took_back" && last?.event.type === "took_back" && last.event.seat === event.seat) last.times++;
    else runs.push({ number: logged - log.length + place + 1, event, times: 1 });
  }
  return runs
    .map(({ number, event, times }) => ({ number, event, text: w.told(event, namer(props), times) ?? "" }))
    .filter(({ number, text }) => text && number <= upTo);
}

export function Log(props: Scene & { lines: number; upTo?: number }) {
  return (
    <div class="sg-log">
      {linesOf(props, props.upTo)
        .slice(-props.lines)
        .map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
    </div>
  );
}

/** Shows the whole board in words. */
export function Details(props: Scene) {
  const { view } = props;
  const name = namer(props);
  return (
    <>
      <h3>{w.pieces}</h3>
      <ul class="sg-details">
        {view.players.map((_, seat) => (
          <li key={seat}>{w.aboutPlayer(view, seat, name(seat))}</li>
        ))}
        <li>{w.aboutWarhead(view)}</li>
        {view.robots.map((robot, index) => (
          <li key={`robot ${index}`}>
            {w.aboutRobot(robot, index, name)} {robot.active && <small>{w.whereRobot(view, robot)}</small>}
          </li>
        ))}
      </ul>
      {view.logged > 0 && <h3>{w.log}</h3>}
      <Log {...props} lines={12} />
    </>
  );
}

export function Legend() {
  return (
    <p class="sg-legend">
      <span class="sight">{w.legend.now}</span>
      <span class="sweep">{w.legend.next}</span>
    </p>
  );
}
