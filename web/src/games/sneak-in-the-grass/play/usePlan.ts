import { useEffect, useState } from "preact/hooks";
import { lastOf } from "../../../shell/lists";
import { toast } from "../../../shell/ui/Toasts";
import { same } from "../board/layout";
import type { Move, Outlook, Playing, Purpose, Spot } from "../types";
import { w } from "../words.en";

export const WAIT: Move = { type: "wait" };
const UNDO = { type: "undo" } as const;

export function startsWith(moves: Move[], first: Move[]): boolean {
  return first.every((move, place) => JSON.stringify(move) === JSON.stringify(moves[place]));
}

export type Plan = ReturnType<typeof usePlan>;

/** Holds the turn that is being planned, with the server's word on what it risks, until it is played. */
export function usePlan({ view, legal, preview, act, hint, query }: Playing, coached?: Move[]) {
  const moment = `${view.logged} ${view.turn}`;
  const [known, setKnown] = useState<{ moment: string; outlooks: Outlook[] } | null>(null);
  const [draft, setDraft] = useState<{ moment: string; moves: Move[] } | null>(null);
  const [rest, setRest] = useState<{ move: Move; logged: number } | null>(null);
  const [hinted, setHinted] = useState<{ moves: Move[]; purpose: Purpose | null } | null>(null);
  const open = legal.filter((action): action is Move => action.type !== "undo");
  const outlooks = known?.moment === moment && open.length && !rest ? known.outlooks : [];
  const moves = draft?.moment === moment ? draft.moves : [];
  const set = (moves: Move[]) => setDraft({ moment, moves });

  useEffect(() => {
    if (!open.length || rest || known?.moment === moment) return;
    let wanted = true;
    Promise.all(open.map(preview)).then((answers) => {
      if (wanted) setKnown({ moment, outlooks: answers.flatMap((answer) => answer ?? []) });
    });
    return () => {
      wanted = false;
    };
  }, [moment, open.length, rest]);

  // Whoever is spotted on their first move gets to think again about the second.
  useEffect(() => {
    if (!rest || view.logged === rest.logged) return;
    const news = view.log.slice(rest.logged - view.logged);
    setRest(null);
    if (news.some((event) => event.type === "looked" && event.seen)) toast(w.interrupted);
    else if (view.seat === view.turn && view.moves === 1) act(rest.move);
  }, [rest, view.logged]);

  // A turn was confirmed whole, so it is taken back whole, as far as the dice allow.
  const mayUndo = legal.some(({ type }) => type === "undo");
  const [undoneAt, setUndoneAt] = useState<number | null>(null);
  useEffect(() => {
    if (undoneAt === null || view.logged === undoneAt || !legal.length) return;
    setUndoneAt(null);
    if (view.moves === 1 && mayUndo) act(UNDO);
  }, [undoneAt, view.logged, legal.length]);

  const exactly = (wanted: Move[]) =>
    outlooks.find((each) => each.moves.length === wanted.length && startsWith(each.moves, wanted));
  const chosen = exactly(moves) ?? exactly([...moves, WAIT]);
  const danger = (each: Outlook) => each.killed * 10 + each.spotted - each.wins * 20;
  const effort = (each: Outlook) => each.moves.filter(({ type }) => type !== "wait").length;

  /** The safest way to end the turn on each tile that can be reached. */
  const best = [...outlooks]
    .filter((each) => !each.moves.some(({ type }) => type === "attack"))
    .sort((a, b) => danger(a) - danger(b) || effort(a) - effort(b))
    .filter((each, place, all) => all.findIndex((other) => same(endOf(other), endOf(each))) === place);

  async function play([first, second]: Move[]): Promise<boolean> {
    if (second) setRest({ move: second, logged: view.logged });
    const taken = !!first && (await act(first));
    if (!taken) setRest(null);
    return taken;
  }

  return {
    moment,
    moves,
    set,
    play,
    chosen,
    exactly,
    best,
    ready: outlooks.length > 0,
    complete: !!exactly(moves),
    allows: (move: Move) => outlooks.some((each) => startsWith(each.moves, [...moves, move])),
    add: (move: Move) => set([...moves, move]),
    clear: () => set([]),
    mayUndo,
    async takeBack() {
      setUndoneAt(view.logged);
      if (!(await act(UNDO))) setUndoneAt(null);
    },
    goTo(spot: Spot): boolean {
      const found = best.find((each) => same(endOf(each), spot));
      if (found) set(found.moves.filter(({ type }) => type !== "wait"));
      return !!found;
    },
    async suggest() {
      const suggested = coached ?? (await hint<Move[]>());
      if (!suggested?.length) return;
      set(suggested);
      if (!coached)
        setHinted({ moves: suggested, purpose: await query<Purpose>({ type: "purpose", moves: suggested }) });
    },
    /** What the hinted turn is for, while it is still the plan. */
    purpose: hinted?.moves === moves ? hinted.purpose : null,
    confirm: () => play(chosen?.moves ?? []),
  };
}

export function endOf({ path }: Outlook): Spot {
  return lastOf(path)?.[0] ?? [];
}
