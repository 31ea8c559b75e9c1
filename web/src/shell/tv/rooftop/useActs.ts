import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../../reactions/kinds";
import { useReactionLine } from "../../reactions/line";
import { useReactionsInScene } from "../../reactions/Rising";
import { sounds } from "../../reactions/sounds";
import { play } from "../../sound/play";
import type { PlayerView } from "../../types.gen";

/** What a robot is doing for a moment. */
export interface Act {
  kind: Reaction | "landing" | "rebuilt" | "cheering" | "wondering";
}

const ACT_MS = 1800;
const FIDGET_MS = 2300;
/** A crowd's reactions go over it as a wave, since a weak TV can move only so many robots at once. */
const PACE = { apartMs: 220, mostWaiting: 14 };

/** Returns each player's act. Robots land, show off a change and react, and now and then one fidgets. */
export function useActs(players: PlayerView[]): Record<string, Act | undefined> {
  const [acts, setActs] = useState<Record<string, Act | undefined>>({});
  const latest = useRef({ players, acts });
  latest.current = { players, acts };

  function begin(player: string, kind: Act["kind"]) {
    const act = { kind };
    setActs((all) => ({ ...all, [player]: act }));
    setTimeout(() => setActs((all) => (all[player] === act ? { ...all, [player]: undefined } : all)), ACT_MS);
  }

  useReactionsInScene(useReactionLine(PACE, ({ player, reaction }) => begin(player, reaction)));

  const before = useRef(players);
  useLayoutEffect(() => {
    const robots = new Map(before.current.map(({ id, robot }) => [id, robot]));
    before.current = players;
    for (const { id, robot } of players) {
      if (robots.get(id) !== robot) begin(id, robots.has(id) ? "rebuilt" : "landing");
    }
    if (players.some(({ id }) => !robots.has(id))) play(sounds.landing);
  }, [players]);

  useEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timer = setInterval(() => {
      const idle = latest.current.players.filter(({ id, connected }) => connected && !latest.current.acts[id]);
      // The fewer there are, the more turns pass with nobody moving.
      const one = idle[Math.floor(Math.random() * (idle.length + 2))];
      if (one) begin(one.id, Math.random() < 0.6 ? "cheering" : "wondering");
    }, FIDGET_MS);
    return () => clearInterval(timer);
  }, []);

  return acts;
}
