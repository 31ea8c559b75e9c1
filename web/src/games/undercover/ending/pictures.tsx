import { Robot } from "../../../shell/robots/Robot";
import { Lineup } from "../../Lineup";
import type { Person } from "../after/people";
import { Portrait } from "../parts/Portrait";
import type { Options } from "../types";
import { w } from "./words.en";

const MOST_NAMED = 30;

/** Shows the pieces that may be anybody, all alike. */
export function Crowd({ people }: { people: Person[] }) {
  const named = people.length <= MOST_NAMED;
  return (
    <Lineup kind="uc-crowd" cell={[4, named ? 4.7 : 3.7]} wide={[34, 14]} tall={[18, 22]} most={1.4}>
      {people.map(({ piece, alias }) => (
        <li key={piece} style={{ "--place": `${piece % 7}` }}>
          <Portrait piece={piece} />
          {named && <bdi>{alias}</bdi>}
        </li>
      ))}
    </Lineup>
  );
}

/** Shows some pieces, whose disguises tremble until they are pulled `off`. A true Robot's stays on. */
export function Masks({ people, options, off }: { people: Person[]; options: Options; off: boolean }) {
  return (
    <Lineup kind={`uc-masks ${off ? "off" : ""}`} cell={[6.6, 10.4]} wide={[34, 14]} tall={[18, 22]} most={2}>
      {people.map((person, place) => (
        <li key={person.piece} class="fades" style={{ "--place": `${place}` }}>
          <bdi class="alias">{person.alias}</bdi>
          <span>
            {off && person.friend && <Robot of={person.friend} mood={person.secret.alive ? "happy" : "shocked"} />}
            <Portrait piece={person.piece} large />
          </span>
          {off && <strong>{w.underMask(person, options)}</strong>}
          {off && <small>{w.fate(person)}</small>}
        </li>
      ))}
    </Lineup>
  );
}

/** Shows the Robots standing. When they are `counted`, the dead fall over one after another. */
export function RollCall({ robots, counted }: { robots: Person[]; counted: boolean }) {
  const dead = counted ? robots.filter(({ secret }) => !secret.alive) : [];
  return (
    <Lineup kind="uc-roll-call" cell={[3.7, 3.7]} wide={[34, 14]} tall={[18, 22]} most={1.5}>
      {robots.map((robot) => (
        <li
          key={robot.piece}
          class={dead.includes(robot) ? "dead" : ""}
          style={{ "--turn": `${Math.max(0, dead.indexOf(robot)) / (dead.length || 1)}` }}
        >
          <Portrait piece={robot.piece} />
        </li>
      ))}
    </Lineup>
  );
}

export function Winners({ headline, people, won }: { headline: string; people: Person[]; won: boolean }) {
  return (
    <div class={`uc-winners fades ${won ? "won" : ""}`}>
      <h2>{headline}</h2>
      <Lineup kind="" cell={[6, 8.6]} wide={[34, 10.6]} tall={[18, 16]} most={1.7}>
        {people.map(({ piece, alias, friend }, place) => (
          <li key={piece} style={{ "--place": `${place}` }}>
            <span>
              {friend ? <Robot of={friend} mood={won ? "happy" : "sad"} /> : <Portrait piece={piece} large />}
            </span>
            <bdi>{friend?.name ?? alias}</bdi>
          </li>
        ))}
      </Lineup>
    </div>
  );
}
