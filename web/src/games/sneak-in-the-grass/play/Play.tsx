import { useRef, useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";
import { useAnnouncing } from "../announcing";
import { Board } from "../board/Board";
import { type Layout, same } from "../board/layout";
import { fast, toggleFast, usePlayback } from "../board/playback";
import { LevelBar } from "../campaign/LevelBar";
import { Details, Log, namer } from "../Details";
import { Heading, Roster } from "../Scene";
import type { Playing, Spot } from "../types";
import { w } from "../words.en";
import { Call } from "./Call";
import { Caption } from "./Caption";
import { coachAllowsWalking, coachedTurn, tipFor, tipForWalk } from "./coach";
import { Dock } from "./Dock";
import { Brackets, Ladders, Line, RouteStops, WayLine } from "./Lines";
import { PlanMarks } from "./PlanMarks";
import { goalOf, usePicker } from "./usePicker";
import { endOf, usePlan } from "./usePlan";
import { useRoute } from "./useRoute";
import { spotsOn, useWalk } from "./useWalk";

export function Play(props: Playing) {
  const { view, seats, preset } = props;
  const { shown, playing, settled, told, skip } = usePlayback(view);
  useAnnouncing(props, told);
  const planned = usePlan(props, preset === "lesson" ? coachedTurn(view) : undefined);
  const walk = useWalk(props, planned, playing);
  const plan = playing || walk.going ? { ...planned, ...RESTING } : planned;
  const [lastTouch, setTouch] = useState<{ at: Spot; robot: number | null; logged: number }>();
  const touched = lastTouch?.logged === view.logged ? lastTouch : undefined;
  const focus = touched?.robot ?? null;
  const route = useRoute(props, focus);
  const picker = usePicker(view, touch);
  const [reading, setReading] = useState(false);
  // The next tip waits for the dice, and doesn't flicker between the two moves of a turn.
  const coached = useRef("");
  if (!playing && (plan.ready || !coached.current)) coached.current = tipFor(view);
  const tip = preset === "lesson" && (tipForWalk(walk) ?? coached.current);
  const mayWalk = preset !== "lesson" || coachAllowsWalking(view);
  const own = view.players[view.seat ?? -1];
  const from = view.players[view.turn]?.at ?? [];
  const waitingFor = view.seat === view.turn ? w.planning : w.turnOf(namer(props)(view.turn));
  const idle = playing || props.sending ? "" : props.paused ? w.paused : own?.alive === false ? w.dead : waitingFor;
  const path = spotsOn(from, walk.offered?.legs ?? (plan.chosen ? [plan.chosen] : []));
  const journey = walk.walkers.find(({ seat }) => seat === view.seat);

  function goTo(at: Spot) {
    setTouch({ at, robot: null, logged: view.logged });
    walk.forget();
    const mayPlan = view.seat === view.turn && !walk.going && !props.paused;
    if (mayPlan && !plan.goTo(at) && !same(at, from) && mayWalk) walk.show(at);
  }

  function suggest() {
    setTouch(undefined);
    return plan.suggest();
  }

  function touch(at: Spot) {
    picker.leave();
    if (playing) return skip();
    const there = view.robots.flatMap((each, index) => (each.active && same(each.at, at) ? [index] : []));
    const robot = there[there.indexOf(focus ?? -1) + 1];
    if (robot !== undefined) setTouch({ at, robot, logged: view.logged });
    else if (there.length && !plan.goTo(at)) setTouch(undefined);
    else goTo(at);
  }

  const under = (layout: Layout) => (
    <>
      {walk.walkers.map((each) => (
        <WayLine key={each.seat} {...each} from={view.players[each.seat]?.at ?? []} layout={layout} />
      ))}
      {walk.offered && plan.ready && focus === null ? (
        <WayLine {...walk.offered} seat={view.turn} from={from} layout={layout} />
      ) : (
        plan.moves.length > 0 && <Line kind={`seat-${view.turn}`} spots={path} layout={layout} />
      )}
      {touched && focus !== null && (
        <Line kind="route" spots={[touched.at, ...route.flat().map(([at]) => at)]} layout={layout} />
      )}
    </>
  );
  // A way or a route that is being looked at is the one message of the tiles that it crosses.
  const best = walk.offered || focus !== null ? [] : plan.best;
  function over(layout: Layout) {
    picker.layout.current = layout;
    const marked = picker.at ?? touched?.at;
    return (
      <>
        <PlanMarks view={view} seats={seats} plan={{ ...plan, best }} layout={layout} />
        <Ladders view={view} path={path} layout={layout} />
        <RouteStops route={route} layout={layout} />
        {marked && <Brackets at={marked} layout={layout} />}
      </>
    );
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
          {...{ view, seats, shown, playing, focus, under, over }}
          tv={props.tv}
          deals
          follow={picker.at}
          onTouch={touch}
          planned={best.map(endOf).filter((spot) => !same(spot, from))}
        />
      </div>
      <div class="sg-under">
        <Caption
          {...props}
          walk={walk}
          mayWalk={mayWalk}
          purpose={planned.purpose}
          near={planned.best.some((each) => same(endOf(each), touched?.at))}
          touched={touched}
          picking={picker.at}
          told={told}
        />
        <div class="sg-history" role="log">
          <Log {...props} lines={8} upTo={told} />
        </div>
      </div>
      {own && (
        <Dock
          {...props}
          plan={{ ...plan, suggest }}
          walk={walk}
          keys={picker.keys}
          idle={journey && !props.paused ? w.way.walking(journey.legs.length) : idle}
        />
      )}
      {props.prediction && <Call view={view} prediction={props.prediction} />}
      {reading && (
        <Sheet title={w.details} onClose={() => setReading(false)}>
          {plan.ready && mayWalk && (
            <Button
              onClick={() => {
                setReading(false);
                goTo(goalOf(view));
              }}
            >
              {view.carrier === view.turn ? w.way.toFlag : w.way.toWarhead}
            </Button>
          )}
          <Details {...props} />
        </Sheet>
      )}
    </div>
  );
}

/** Nothing can be planned, or given away, until the dice have been shown, nor while the robot is walking. */
const RESTING = { ready: false, chosen: undefined, best: [], allows: () => false, goTo: () => false };
