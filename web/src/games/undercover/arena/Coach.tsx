import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { offers } from "../lookup";
import { teach } from "../teach.en";
import type { Arena, Me, Playing, Role } from "../types";
import type { Controls } from "./controls";

interface Moment {
  view: Arena;
  me: Me;
  controls: Controls;
}

const begun = ({ view }: Moment) => view.starts !== null;
const inspected = ({ controls }: Moment) => !!controls.selected;
const did = (kinds: string[]) => (at: Moment) =>
  at.view.log.some(({ kind, by }) => kinds.includes(kind) && by === at.view.you);
const nearTheLine = ({ view, controls }: Moment) => (controls.own?.at[1] ?? 0) > 0.7 * view.board.garden.length;

/** Each tip stays up until the learner has done what it says. */
const LESSONS: Partial<Record<Role, [string, (at: Moment) => boolean][]>> = {
  human: [
    [teach.race.intro, begun],
    [teach.race.step, ({ me }) => !me.following],
    [teach.race.follow, ({ me }) => me.following],
    [teach.race.inspect, inspected],
    [teach.race.hunt, (at) => did(["throw"])(at) || nearTheLine(at)],
    [teach.race.run, () => false],
  ],
  assassin: [
    [teach.assassin.intro, begun],
    [teach.assassin.tap, ({ me }) => me.tapped.length > 0],
    [teach.assassin.stray, ({ me }) => !me.must_stray],
    [teach.assassin.follow, ({ me }) => me.following],
    [teach.assassin.again, () => false],
  ],
  officer: [
    [teach.officer.intro, begun],
    [teach.officer.inspect, inspected],
    [teach.officer.ask, did(["yes", "no", "throw"])],
    [teach.officer.hunt, did(["throw"])],
    [teach.officer.rest, () => false],
  ],
};

export function Coach({
  view,
  legal,
  act,
  notes,
  note,
  me,
  controls,
}: Playing<Arena> & { me: Me; controls: Controls }) {
  const reached = useRef(Number(notes.tip ?? 0));
  const verdict = useRef<string | null>(null);
  const tips = LESSONS[me.role] ?? [];
  while (tips[reached.current]?.[1]({ view, me, controls })) reached.current++;
  useEffect(() => {
    if (reached.current) note("tip", String(reached.current));
  }, [reached.current]);
  const target = view.pieces[view.balls.find(({ by }) => by === view.you)?.piece ?? -1];
  if (target && me.role === "human") {
    const explained = view.board.cards.some(({ letter }) => target.moves.every((move) => move[4].includes(letter)));
    verdict.current ??= explained ? teach.race.missed : teach.race.caught;
  }
  if (controls.own?.role && me.role !== "officer") return null;
  return (
    <div class="uc-coach">
      <p key={reached.current} role="status" data-aloud="alone">
        {controls.own?.doing === "returning" ? teach.race.hit : (verdict.current ?? tips[reached.current]?.[0])}
      </p>
      {offers(legal, "ready") && (
        <Button kind="primary" onClick={() => act({ type: "ready" })}>
          {teach.start}
        </Button>
      )}
    </div>
  );
}
