import { useEffect, useState } from "preact/hooks";
import type { Playing, Routes } from "../types";

/** Returns a mower's moves in each of the next rounds. Someone without a seat can't ask, and gets this round's. */
export function useRoute({ view, query }: Playing, robot: number | null): Routes["robots"][number] {
  const [known, setKnown] = useState<{ logged: number; routes: Routes | null } | null>(null);
  const { logged } = view;
  const wanted = robot !== null && view.seat !== null && known?.logged !== logged;
  useEffect(() => {
    if (wanted) query<Routes>({ type: "routes" }).then((routes) => setKnown({ logged, routes }));
  }, [wanted, logged]);
  const coming = view.robots[robot ?? -1]?.coming;
  return (known?.logged === logged && known.routes?.robots[robot ?? -1]) || (coming ? [coming] : []);
}
