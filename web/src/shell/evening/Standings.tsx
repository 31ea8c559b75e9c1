import { useEffect } from "preact/hooks";
import { Robot } from "../robots/Robot";
import { announce } from "../sound/announcer";
import { play } from "../sound/play";
import { Avatar } from "../ui/Avatar";
import { FittedName } from "../ui/FittedName";
import { formerOrder, type Ranked } from "./ranking";
import { sounds } from "./sounds";
import { words } from "./words.en";

/** By then, standings.css has moved everyone to their new place. */
const SETTLED_MS = 3000;
/** A row has room for this many letters at full size. */
const SHORT_NAME = 12;

/** Says who leads, once the standings have moved. */
export function Leader({ people, aloud }: { people: Ranked[]; aloud: boolean }) {
  const leaders = people.filter(({ place }) => place === 1).map(({ name }) => name);
  const [best] = people;
  const line = !best || people.length === 1 ? "" : best.level ? words.level(best.points) : words.leads(leaders);
  useEffect(() => {
    if (!aloud) return;
    play(sounds.standings);
    const timer = setTimeout(() => announce(line), SETTLED_MS);
    return () => clearTimeout(timer);
  }, []);
  return <p class="leader fades">{line}</p>;
}

/** Shows the old value and then the new. */
function Changing({ from, to, kind }: { from: string | number; to: string | number; kind: "place" | "points" }) {
  return (
    <span class={`changing its-${kind}`} aria-hidden="true">
      {from !== to && <span class="from">{from}</span>}
      <span class={from === to ? "" : "to"}>{to}</span>
    </span>
  );
}

function Figures({ of: { place, was, points, gained, level, wasLevel } }: { of: Ranked }) {
  return (
    <>
      <Changing kind="place" from={wasLevel ? "" : words.ordinal(was)} to={level ? "" : words.ordinal(place)} />
      <Changing kind="points" from={points - gained} to={points} />
      <span class="unseen">{level ? words.points(points) : words.standing(place, points, gained)}</span>
    </>
  );
}

function Gain({ of: { gained } }: { of: Ranked }) {
  return gained ? (
    <span class="gain" aria-hidden="true">
      {words.gained(gained)}
    </span>
  ) : null;
}

const leads = ({ place, level }: Ranked) => (place === 1 && !level ? "first" : "");

/** Shows a few people on pillars, which rise by the points just won, and then change places. */
export function Pillars({ people }: { people: Ranked[] }) {
  const before = formerOrder(people);
  const most = Math.max(1, ...people.map(({ points }) => points));
  return (
    <ol class={`pillars ${people.length > 6 ? "narrow" : ""}`}>
      {people.map((each, index) => (
        <li
          key={each.player}
          class={leads(each)}
          style={{ "--across": (before[index] ?? 0) - index, "--down": 0, zIndex: -index }}
        >
          <div style={{ "--share": each.points / most, "--won": each.gained / most }}>
            <Gain of={each} />
            <Robot of={each} mood={each.gained ? "happy" : "calm"} />
            <div class="pillar">
              <FittedName name={each.name} />
              <Figures of={each} />
              <small>{each.gained_for.map(words.gainedFor).join(", ")}</small>
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Shows people in rows, which fill one column after another, and slide to their new places. */
export function Rows({ people, columns = 1, you }: { people: Ranked[]; columns?: number; you?: string | null }) {
  const before = formerOrder(people);
  const rows = Math.ceil(people.length / columns);
  const moved = (from: number, to: number) => ({
    "--across": Math.floor(from / rows) - Math.floor(to / rows),
    "--down": (from % rows) - (to % rows),
    zIndex: -to,
  });
  return (
    <ol class={`standing-rows ${people[0]?.level ? "level" : ""}`} style={{ "--rows": rows }}>
      {people.map((each, index) => (
        <li key={each.player} class={leads(each)} style={moved(before[index] ?? 0, index)}>
          <div class={you && each.device === you ? "mine" : ""}>
            <Avatar of={each} mood={each.gained ? "happy" : "calm"} />
            <bdi class={each.name.length > SHORT_NAME ? "long" : ""}>{each.name}</bdi>
            <Gain of={each} />
            <Figures of={each} />
          </div>
        </li>
      ))}
    </ol>
  );
}
