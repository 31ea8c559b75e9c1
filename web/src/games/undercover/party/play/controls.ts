import { useEffect, useState } from "preact/hooks";
import { lastOf } from "../../../../shell/lists";
import { type Layout, standing } from "../field/layout";
import { ahead, moveBetween, same } from "../lookup";
import type { PartyPlaying, Piece, Spot, Tile } from "../types";
import { allOf, along, nearest, towards } from "./choices";
import { useSending } from "./useSending";

export type Controls = ReturnType<typeof useControls>;

/** Returns what a player can do on a field, which is the practice field during the briefing. */
export function useControls(props: PartyPlaying, field: Layout, you: number | null) {
  const { view, legal } = props;
  const { me, phase } = view;
  const { send, refusal, pending } = useSending(props);
  const [pick, setPick] = useState<{ id: number; dash: number }>();

  const own = field.pieces.find(({ id }) => id === you);
  const from = phase === "briefing" ? own?.was : own?.at;
  const others = field.pieces.filter(({ id, did }) => id !== you && did !== "benched");
  const lit = field.torches.find(({ seat }) => seat === me?.seat)?.piece;
  const picked =
    others.find(({ id }) => id === pick?.id && pick.dash === view.dash) ?? others.find(({ id }) => id === lit);
  const onPicked = <T extends "aim" | "shine" | "question">(type: T, piece = picked) =>
    allOf(legal, type).find((action) => "piece" in action && action.piece === piece?.id);

  const walks = allOf(legal, "walk");
  const walkTo = (spot: Spot | undefined) => spot && walks.find(({ to }) => same(to, spot));
  const walkOf = (move: Tile) => from && walkTo(ahead(from, move));
  const move = lastOf(allOf(pending, "walk"))?.to ?? me?.move ?? null;
  const aiming = lastOf(allOf(pending, "aim"));
  const aimed = aiming ? aiming.piece : (me?.aim ?? null);
  const asked = lastOf(allOf(pending, "question"))?.piece ?? (me?.asks ? me.shine : null);

  function choose(piece: Piece | undefined) {
    if (!piece) return;
    setPick({ id: piece.id, dash: view.dash });
    if (piece.id !== asked) send(onPicked("shine", piece));
  }
  useEffect(() => {
    if (pick?.id !== picked?.id) setPick(undefined);
    if (picked && picked.id !== lit && !view.waits) send(onPicked("shine"));
  }, [view.beat]);

  const placeOf = (piece: Piece) => standing(field, piece);
  function touch(at: Spot) {
    if (me?.role === "assassin") send(nearest(walks, ({ to }) => to, at, 0.85));
    else if (field.race) choose(nearest(others, (piece) => [at[0], piece.at[1]], at, 1));
    else choose(nearest(others, placeOf, at, 1.2));
  }

  /** An Assassin's move grows by a step with each press, and starts again when it can grow no more. */
  function arrow(facing: Tile["facing"]) {
    if (me?.role === "assassin") {
      const sofar = from && (phase === "briefing" ? own?.at : move);
      const last = from && sofar && moveBetween(from, sofar);
      send(walkOf({ facing, steps: last?.facing === facing ? last.steps + 1 : 1 }) ?? walkOf({ facing, steps: 1 }));
    } else if (!field.race) choose(picked ? towards(others, placeOf, placeOf(picked), facing) : others[0]);
    else if (facing === "north" || facing === "south") next(facing === "south" ? 1 : -1);
  }
  const next = (by: 1 | -1) => choose(along(others, picked?.id ?? you ?? undefined, by));
  const stand = () => send(walkTo(from));
  const takeBack = allOf(legal, "aim").find(({ piece }) => piece === null);

  return {
    from,
    picked,
    move,
    aimed,
    asked,
    refusal,
    sending: pending.some(({ type }) => type !== "shine"),
    reach: walks.map(({ to }) => to).filter((to) => !same(to, from)),
    canWalk: (steps: number) => !!walkOf({ facing: "east", steps }),
    canFollow: allOf(legal, "follow").length > 0,
    canThrow: !!onPicked("aim"),
    canAsk: !!onPicked("question"),
    touch,
    arrow,
    next,
    stand,
    walk: (steps: number) => field.race && send(walkOf({ facing: "east", steps })),
    follow: () => (me?.following ? stand() : send(allOf(legal, "follow")[0])),
    throw: () => send(aimed === picked?.id && takeBack ? takeBack : onPicked("aim")),
    ask: () => send(onPicked(asked === picked?.id ? "shine" : "question")),
  };
}
