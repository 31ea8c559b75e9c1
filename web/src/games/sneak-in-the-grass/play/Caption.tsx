import { lastOf } from "../../../shell/lists";
import { Button } from "../../../shell/ui/Button";
import { climbsOn, same, terrainAt } from "../board/layout";
import { CardArt } from "../board/terrain";
import { Legend, linesOf, namer } from "../Details";
import type { Playing, Purpose, Spot } from "../types";
import { w } from "../words.en";
import { spotsOn, type Walking } from "./useWalk";

interface CaptionProps extends Playing {
  walk: Walking;
  mayWalk: boolean;
  purpose: Purpose | null;
  /** Whether the touched tile can be reached in this turn. */
  near: boolean;
  /** The tile that was touched, and the mower on it that is being looked at. */
  touched: { at: Spot; robot: number | null } | undefined;
  /** The tile that the keys are on. */
  picking: Spot | undefined;
  told: number;
}

function aboutTile(props: Playing, at: Spot): string {
  const { view, byName } = props;
  const flags = view.players.flatMap(({ origin }, seat) =>
    same(origin, at) ? [seat === view.seat && !byName ? w.yourFlag : w.flagOf(namer(props)(seat))] : [],
  );
  const things = [...(same(view.warhead, at) ? [w.theWarhead] : []), ...flags];
  const hardest = (kind: "sight" | "sweep") =>
    Math.max(0, ...view.robots.flatMap((robot) => robot[kind].map((each) => (same(each.at, at) ? each.needed : 0))));
  return w.aboutTile(terrainAt(view.deal.board, at), things, hardest("sight"), hardest("sweep"));
}

/** Returns a headline and a line under it, about what the player is looking at. */
function wordsOf(props: CaptionProps): [string, string] | undefined {
  const { view, walk, touched, picking, purpose } = props;
  const robot = view.robots[touched?.robot ?? -1];
  const unseen = (walk.offered ?? walk.declined)?.legs.reduce((chance, { spotted }) => chance * (1 - spotted), 1) ?? 1;
  const path = spotsOn(view.players[view.turn]?.at ?? [], walk.offered?.legs ?? []);
  const climbs = climbsOn(view.deal.board, path).length > 0;
  const way = walk.offered ? w.way.summary(walk.offered.legs.length, 1 - unseen, climbs) : "";
  if (picking) return [w.picking(view, picking), aboutTile(props, picking)];
  if (robot) return ["", `${w.aboutRobot(robot, touched?.robot ?? 0, namer(props))} ${w.routeNumbers}`];
  if (purpose?.aim) return [w.aims[purpose.aim], purpose.rushing ? w.way.rushing(purpose.rushing) : ""];
  if (walk.declined) return [w.way.rushing(1 - unseen), w.way.timeIt];
  if (walk.stopped) return [w.way.stopped[walk.stopped], way];
  if (walk.offered?.direct && unseen < 1) return [way, w.way.stopsShort];
  return touched && [props.mayWalk || props.near ? way : w.way.notYet, aboutTile(props, touched.at)];
}

/** Says what was touched, with its playing card, or else the latest news. */
export function Caption(props: CaptionProps) {
  const { view, walk, touched, picking, told } = props;
  const words = wordsOf(props);
  const [x = -1, y = -1] = picking ?? (touched?.robot === null ? touched.at : []);
  const card = view.deal.cards?.[y]?.[x];
  const other = walk.going ? undefined : walk.walkers[0];
  const news = other ? w.way.walker(namer(props)(other.seat)) : lastOf(linesOf(props, told))?.text;
  return (
    <div class="sg-caption">
      {card && (
        <svg viewBox="-38 -50 76 100" role="img" aria-label={w.place(view, [x, y])}>
          <CardArt card={card} />
        </svg>
      )}
      <div>
        <p role="status">
          {words && <strong>{words[0]}</strong>}
          {words && <span>{words[1]}</span>}
        </p>
        {!words && !other && <Legend />}
        {!words && <p>{news ?? (props.mayWalk && !view.stars ? w.touchSomething : w.touchNearby)}</p>}
      </div>
      {other && <Button onClick={walk.stop}>{w.way.stop}</Button>}
    </div>
  );
}
