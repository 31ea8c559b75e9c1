/** A match's last moments, worked backwards from how it ended, since the log may not reach back to the deal. */
import { lastOf } from "../../../shell/lists";
import { same } from "../board/layout";
import type { Shown } from "../board/playback";
import type { Event, View } from "../types";

const MOST_IN_RUN_UP = 8;
const MOST_IN_FINISH = 6;

export interface LastMoves {
  /** The seat whose moves are followed. */
  hero: number;
  /** Each part begins with the pieces standing still, and then has a step for each event that is shown. */
  runUp: Shown[];
  /** It goes from the last action of the match to the end. */
  finish: Shown[];
}

export function lastMoves(view: View): LastMoves {
  const events = standing(view.log);
  const actions = events.flatMap((event, place) => (isAction(event) ? [place] : []));
  const hero = heroOf(view, events);
  const after: Shown[] = [view];
  for (let place = events.length - 1; place >= 0; place--) {
    after.unshift(undone(after[0] ?? view, events[place] as Event, events.slice(0, place), view));
  }

  const concernsHero = (event: Event) => "seat" in event && event.seat === hero;
  const rivals = events.flatMap((event) => (concernsHero(event) && "robot" in event ? [event.robot] : []));
  // The other pieces move too, but in one go.
  const matters = (event: Event, place: number) =>
    concernsHero(event) ||
    place === events.length - 1 ||
    (event.type === "robot_moved" && lastOf(rivals) === event.robot);
  const places = events.flatMap((event, place) => (matters(event, place) ? [place] : []));
  const finish = places.filter((place) => place >= (lastOf(actions) ?? 0)).slice(-MOST_IN_FINISH);
  const runUp = places.filter((place) => place < (finish[0] ?? 0)).slice(-MOST_IN_RUN_UP);
  const steps = (part: number[]) => [
    { ...(after[part[0] ?? 0] ?? view), event: undefined },
    ...part.map((place) => ({ ...(after[place + 1] ?? view), event: events[place], logged: place })),
  ];
  return { hero, runUp: steps(runUp), finish: steps(finish) };
}

function isAction({ type }: Event): boolean {
  return type === "player_moved" || type === "attacked";
}

/** Returns the log without the moves that were taken back. */
function standing(log: Event[]): Event[] {
  const kept: Event[] = [];
  for (const event of log) {
    if (event.type !== "took_back") kept.push(event);
    else kept.length = Math.max(0, kept.map(isAction).lastIndexOf(true));
  }
  return kept;
}

function heroOf(view: View, events: Event[]): number {
  const last = lastOf(events);
  if (last?.type === "attacked" || last?.type === "died") return last.seat;
  return view.carrier ?? view.turn;
}

/** Returns the pieces as they were before an event. */
function undone(shown: Shown, event: Event, earlier: Event[], { deal, log, logged }: View): Shown {
  const fromTheDeal = log.length === logged;
  const player = (seat: number, change: Partial<Shown["players"][number]>) => ({
    ...shown,
    players: shown.players.map((each, place) => (place === seat ? { ...each, ...change } : each)),
  });
  const robot = (index: number, change: Partial<Shown["robots"][number]>) => ({
    ...shown,
    robots: shown.robots.map((each, place) => (place === index ? { ...each, ...change } : each)),
  });
  const hunted = (index: number) => {
    const turns = earlier.filter(
      (each) => (each.type === "gave_up" || (each.type === "looked" && each.seen)) && each.robot === index,
    );
    const last = lastOf(turns);
    return last?.type === "looked" ? last.seat : null;
  };
  switch (event.type) {
    case "player_moved": {
      const moves = earlier.flatMap((each) => (each.type === "player_moved" && each.seat === event.seat ? [each] : []));
      const { at, facing } = lastOf(moves) ?? ((fromTheDeal && deal.players[event.seat]) || event);
      return player(event.seat, { at, facing, hiding: lastOf(moves)?.how === "hide" });
    }
    case "robot_moved": {
      const moves = earlier.flatMap((each) =>
        each.type === "robot_moved" && each.robot === event.robot ? [each] : [],
      );
      const { at, facing } = lastOf(moves) ?? ((fromTheDeal && deal.robots[event.robot]) || event);
      return robot(event.robot, { at, facing });
    }
    case "looked":
      return event.seen ? robot(event.robot, { hunting: hunted(event.robot) }) : shown;
    case "gave_up":
    case "attacked":
      return robot(event.robot, { active: true, hunting: hunted(event.robot) });
    case "died": {
      const wasMoved = !same(shown.warhead, deal.warhead) || earlier.some(({ type }) => type === "took_warhead");
      const droppedIt = shown.carrier === null && wasMoved && same(shown.warhead, shown.players[event.seat]?.at);
      return { ...player(event.seat, { alive: true }), carrier: droppedIt ? event.seat : shown.carrier };
    }
    case "took_warhead":
      return { ...shown, carrier: null, warhead: shown.players[event.seat]?.at ?? shown.warhead };
    case "took_back":
      return shown;
  }
}
