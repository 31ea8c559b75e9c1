import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../shell/preferences";
import { play } from "../../../shell/sound/play";
import { soundOf, sounds } from "../sounds";
import type { Event, View } from "../types";

const PAUSES: Record<Event["type"], number> = {
  player_moved: 260,
  robot_moved: 330,
  looked: 1300,
  attacked: 1500,
  gave_up: 200,
  died: 900,
  took_warhead: 450,
  took_back: 0,
};
const FAST = 3;
/** A screen that falls behind the players hurries, and skips ahead once it is this many turns behind. */
const MOST_TURNS_BEHIND = 3;

export const fast = signal(recall("sneak:fast") !== null);

export function toggleFast(): void {
  fast.value = !fast.value;
  remember("sneak:fast", fast.value ? "yes" : null);
}

/** The pieces as they are drawn, which lags behind the view while its events are played. */
export interface Shown extends Pick<View, "players" | "robots" | "carrier" | "warhead" | "logged"> {
  /** What is being shown now. */
  event?: Event | undefined;
  /** Robots' moves that are counted in `logged`, and still to be drawn. */
  owed?: Event[];
}

/** Plays the view's events one by one, with their sounds, and returns what to draw. */
export function usePlayback(view: View) {
  const [own, setShown] = useState<Shown>(view);
  const behind = view.logged - own.logged;
  const unplayed = behind > 0 && behind <= view.log.length ? view.log.slice(-behind) : [];
  const undone = unplayed.some(({ type }) => type === "took_back");
  const playing =
    !undone &&
    turnsIn(unplayed) <= MOST_TURNS_BEHIND &&
    behind >= 0 &&
    (unplayed.length > 0 || (behind === 0 && !!own.event));

  const latest = useRef({ view, unplayed });
  latest.current = { view, unplayed };
  useEffect(() => {
    if (undone) play(sounds.takeBack);
    if (!playing && own !== view) setShown(view);
  }, [playing, view]);
  useEffect(() => {
    if (!playing) return;
    const hurries = fast.peek() || turnsIn(unplayed) > 1;
    const pause = own.event ? PAUSES[own.event.type] / (hurries ? FAST : 1) : 0;
    const timer = setTimeout(() => setShown(next(own, latest.current.unplayed) ?? latest.current.view), pause);
    return () => clearTimeout(timer);
  }, [own, playing]);

  useEffect(() => {
    if (own.event) play(soundOf(own.event, view.deal.board));
  }, [own]);

  const shown: Shown = playing ? own : view;
  // Words wait for the die, and for the mowers.
  const rolling = playing && (own.event?.type === "looked" || own.event?.type === "attacked");
  const settled = useRef(view);
  if (!playing) settled.current = view;
  return { shown, playing, settled: settled.current, told: shown.logged - Number(rolling), skip: () => setShown(view) };
}

function turnsIn(events: Event[]): number {
  return events.filter(({ type }) => type === "player_moved").length / 2;
}

/**
 * Returns the next beat of the playback. Robots that meet nobody all make their first move together, then their second.
 */
function next(shown: Shown, unplayed: Event[]): Shown | undefined {
  const run = unplayed.findIndex(({ type }) => type !== "robot_moved" && type !== "gave_up");
  const taken = shown.owed?.length ? [] : unplayed.slice(0, run < 0 ? undefined : Math.max(1, run));
  const due = [...(shown.owed ?? []), ...taken];
  const robotOf = (event: Event) => ("robot" in event ? event.robot : -1);
  const moveOf = (robot: number) => due.findIndex((each) => robotOf(each) === robot && each.type !== "gave_up");
  const beat = due.filter((event, place) => place <= moveOf(robotOf(event)) || moveOf(robotOf(event)) < 0);
  const event = beat.find(({ type }) => type !== "gave_up") ?? beat[0];
  if (!event) return undefined;
  const owed = due.filter((each) => !beat.includes(each));
  return { ...beat.reduce(after, shown), logged: shown.logged + taken.length, event, owed };
}

function after(shown: Shown, event: Event): Shown {
  const player = (seat: number, change: Partial<View["players"][number]>) =>
    shown.players.map((each, place) => (place === seat ? { ...each, ...change } : each));
  const robot = (index: number, change: Partial<View["robots"][number]>) => ({
    ...shown,
    robots: shown.robots.map((each, place) => (place === index ? { ...each, ...change } : each)),
  });
  switch (event.type) {
    case "player_moved":
      return {
        ...shown,
        players: player(event.seat, { at: event.at, facing: event.facing, hiding: event.how === "hide" }),
      };
    case "robot_moved":
      return robot(event.robot, { at: event.at, facing: event.facing });
    case "looked":
      return event.seen ? robot(event.robot, { hunting: event.seat }) : shown;
    case "attacked":
      return robot(event.robot, { active: event.pattern !== null });
    case "gave_up":
      return robot(event.robot, { hunting: null });
    case "died": {
      const dropped = shown.carrier === event.seat && {
        carrier: null,
        warhead: shown.players[event.seat]?.at ?? shown.warhead,
      };
      return { ...shown, players: player(event.seat, { alive: false }), ...dropped };
    }
    case "took_warhead":
      return { ...shown, carrier: event.seat };
    case "took_back":
      return shown;
  }
}
