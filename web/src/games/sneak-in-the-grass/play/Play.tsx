import { useRef, useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { Sheet } from "../../../shell/ui/Sheet";
import { useAnnouncing } from "../announcing";
import { Board } from "../board/Board";
import { same } from "../board/layout";
import { fast, toggleFast, usePlayback } from "../board/playback";
import { LevelBar } from "../campaign/LevelBar";
import { Details, Legend, Log, linesOf, namer } from "../Details";
import { Heading, Roster } from "../Scene";
import type { Playing, Spot } from "../types";
import { w } from "../words.en";
import { Call } from "./Call";
import { coachedTurn, tipFor } from "./coach";
import { Dock } from "./Dock";
import { PlanMarks } from "./PlanMarks";
import { endOf, usePlan } from "./usePlan";

export function Play(props: Playing) {
  const { view, seats, preset } = props;
  const { shown, playing, settled, told, skip } = usePlayback(view);
  useAnnouncing(props, told);
  const plan = usePlan(props, preset === "lesson" ? coachedTurn(view) : undefined);
  const [focus, setFocus] = useState<{ robot: number; logged: number } | null>(null);
  const [reading, setReading] = useState(false);
  const focused = focus?.logged === view.logged ? focus.robot : null;
  const robot = view.robots[focused ?? -1];
  // The next tip waits for the dice, and doesn't flicker between the two moves of a turn.
  const coached = useRef("");
  if (!playing && (plan.ready || !coached.current)) coached.current = tipFor(view);
  const tip = preset === "lesson" && coached.current;
  const own = view.players[view.seat ?? -1];
  const waitingFor = view.seat === view.turn ? w.planning : w.turnOf(namer(props)(view.turn));
  const idle = playing || props.sending ? "" : props.paused ? w.paused : own?.alive === false ? w.dead : waitingFor;

  function touch(spot: Spot) {
    if (playing) return skip();
    const there = view.robots.flatMap((each, index) => (each.active && same(each.at, spot) ? [index] : []));
    const next = there[there.indexOf(focused ?? -1) + 1];
    setFocus(next === undefined ? null : { robot: next, logged: view.logged });
    if (next === undefined) plan.goTo(spot);
  }

  return (
    <div class="sg sg-play">
      <Heading {...props} view={settled}>
        <button type="button" aria-pressed={fast.value} onClick={toggleFast}>
          {w.faster}
        </button>
        <button type="button" onClick={() => setReading(true)}>
          {w.details}
        </button>
      </Heading>
      <Roster {...props} />
      <LevelBar {...props} view={settled} />
      {tip && (
        <p class="sg-tip" data-aloud>
          {tip}
        </p>
      )}
      <div class="sg-frame">
        <Board
          view={view}
          seats={seats}
          shown={shown}
          playing={playing}
          deals
          focus={focused}
          onTouch={touch}
          planned={plan.best.map(endOf).filter((spot) => !same(spot, view.players[view.turn]?.at))}
          plan={(layout) => <PlanMarks view={view} plan={plan} layout={layout} />}
        />
      </div>
      <div class="sg-under">
        <Legend />
        <p class="sg-caption">
          {robot && focused !== null
            ? w.aboutRobot(robot, focused, namer(props))
            : (lastOf(linesOf(props, told))?.text ?? w.touchAMower)}
        </p>
        <div class="sg-history" role="log">
          <Log {...props} lines={8} upTo={told} />
        </div>
      </div>
      {own && <Dock {...props} plan={playing ? { ...plan, ...RESTING } : plan} idle={idle} />}
      {props.prediction && <Call view={view} prediction={props.prediction} />}
      {reading && (
        <Sheet title={w.details} onClose={() => setReading(false)}>
          <Details {...props} />
        </Sheet>
      )}
    </div>
  );
}

/** Nothing can be planned, or given away, until the dice have been shown. */
const RESTING = { ready: false, chosen: undefined, allows: () => false, confirm: async () => {} };
