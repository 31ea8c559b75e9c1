import { useEffect, useRef, useState } from "preact/hooks";
import { settle } from "../../../shell/ui/settle";
import { toast } from "../../../shell/ui/Toasts";
import type { Outlook, Playing, Spot, Walk, Way } from "../types";
import { w } from "../words.en";
import type { Plan } from "./usePlan";

/** A finger that was on its way to Stop must not press what takes its place. */
const SETTLE_MS = 700;

export interface Journey {
  to: Spot;
  /** The legs that are still to be played. */
  legs: Way["legs"];
  direct: boolean;
  /** When the way was offered, or its last leg was played. */
  moment: string;
}

interface Offer extends Journey {
  stopped: Walk["stop"];
}

/** Returns the tiles of some planned turns, from the one that they start on. */
export function spotsOn(from: Spot, turns: Pick<Outlook, "path">[]): Spot[] {
  return [from, ...turns.flatMap(({ path }) => path.map(([spot]) => spot))];
}

/** In a puzzle a way makes no effort to get past a mower, so a risky turn of it is never made the plan. */
export function isDeclined({ direct, legs: [leg] }: Pick<Journey, "direct" | "legs">): boolean {
  return direct && !!leg?.spotted;
}

export type Walking = ReturnType<typeof useWalk>;

/**
 * Shows the server's way to a far tile, and walks it for as long as the server sees no reason to stop. A way that is on
 * offer is the plan of this turn, so planning anything else drops it. Each robot that this device moves has its own.
 */
export function useWalk({ view, query }: Playing, plan: Plan, playing: boolean) {
  const [offer, setOffer] = useState<Offer | null>(null);
  const [journeys, setJourneys] = useState<Record<number, Journey | undefined>>({});
  const { turn } = view;
  const { moment } = plan;
  const journey = journeys[turn];
  const keep = (next: Journey | undefined) => setJourneys((all) => ({ ...all, [turn]: next }));
  /** Whatever the player does while the server is thinking makes its answer too late. */
  const wish = useRef({});
  useEffect(() => {
    wish.current = {};
  }, [moment, plan.moves.length && plan.moves]);

  function propose(next: Offer) {
    setOffer(next);
    plan.set(isDeclined(next) ? [] : (next.legs[0]?.moves ?? []));
  }

  async function show(to: Spot, stopped: Walk["stop"] = null) {
    const mine = {};
    wish.current = mine;
    const way = await query<Way>({ type: "way", to });
    if (!way || wish.current !== mine) return;
    if (!way.legs.length && !stopped) toast(w.way.none);
    propose({ to, legs: way.legs, direct: way.direct, moment, stopped });
  }

  async function stride({ to, direct, legs: [leg, ...legs] }: Journey) {
    keep(legs.length ? { to, direct, legs, moment } : undefined);
    if (!legs.length) settle(SETTLE_MS);
    if (!(await plan.play(leg?.moves ?? []))) keep(undefined);
  }

  const due = plan.ready && !playing && journey?.moment !== moment ? journey : undefined;
  useEffect(() => {
    const [leg] = due?.legs ?? [];
    if (!due || !leg) return;
    let wanted = true;
    query<Walk>({ type: "walk", moves: leg.moves, expects: leg.expects }).then((walk) => {
      if (!wanted) return;
      if (walk?.stop === null) return stride(due);
      const stopped = walk?.stop ?? "changed";
      keep(undefined);
      settle(SETTLE_MS);
      propose({ ...due, legs: stopped === "risk" ? due.legs : [], moment, stopped });
      if (stopped === "changed") show(due.to, stopped);
    });
    return () => {
      wanted = false;
    };
  }, [due, moment]);

  const current = offer?.moment === moment ? offer : undefined;
  const offered = current?.legs[0]?.moves === plan.moves ? current : undefined;
  const under = view.players.flatMap(({ alive }, seat) => (alive && journeys[seat] ? [seat] : []));
  return {
    offered,
    /** The way that was asked for and is too risky to offer, until something else is planned. */
    declined: current && isDeclined(current) && !plan.moves.length ? current : undefined,
    /** Why the walk stopped, until something else is planned. */
    stopped: (offered || !plan.moves.length) && current?.stopped,
    /** The robots that are walking, each with what is left of its way. */
    walkers: under.map((seat) => ({ seat, ...(journeys[seat] as Journey) })),
    anyone: under.length > 0,
    /** Whether this device has nothing to plan, because its robot is walking. */
    going: under.includes(view.seat ?? -1),
    show,
    go: () => offered && stride(offered),
    forget() {
      wish.current = {};
      setOffer(null);
    },
    stop: () => setJourneys({}),
  };
}
