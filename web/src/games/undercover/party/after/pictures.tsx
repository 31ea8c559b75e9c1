import { Robot } from "../../../../shell/robots/Robot";
import { Avatar } from "../../../../shell/ui/Avatar";
import { Icon } from "../../../../shell/ui/Icon";
import { Lineup } from "../../../Lineup";
import { Figure, Unmasking } from "../art/Figure";
import { Field, layoutOf } from "../field/Field";
import { columnsOf } from "../field/layout";
import { friendIn, maskName } from "../lookup";
import { finalTags } from "../news";
import type { Revealed } from "../types";
import type { Person } from "./outcome";
import { Replayed } from "./Replayed";
import { type Part, w } from "./words.en";

const BOX: Record<"wide" | "tall", [number, number]> = { wide: [34, 14], tall: [18, 22] };

/** Shows the finish of the last dash, which ended the match before anyone could watch it. */
export function Finish(ended: Revealed) {
  const field = layoutOf(ended);
  const [columns, rows] = [columnsOf(field), field.tiles.length];
  const shape = (name: keyof typeof BOX) => {
    const [width, height] = BOX[name];
    const em = Math.min(height / rows, width / columns / 0.75);
    return (
      <div class={`up-when-${name}`} style={{ fontSize: `${em}em` }}>
        <Field {...field} tags={finalTags(ended)} ratio={Math.min(2, width / columns / em)} />
      </div>
    );
  };
  return (
    <>
      {shape("wide")}
      {shape("tall")}
    </>
  );
}

/** Pulls the last mask off everyone who hid. */
export function MasksOff({ view, seats }: Revealed) {
  return (
    <Lineup kind="up-unmasked" cell={[6, 8.6]} {...BOX} most={1.45}>
      {view.pieces
        .filter(({ seat }) => seat !== null)
        .map((piece, place) => (
          <li key={piece.id} style={{ "--wait": `${place * 0.1 - 0.3}s` }}>
            <Unmasking
              look={piece.look}
              friend={friendIn(seats, piece.seat)}
              mood={piece.did === "benched" ? "shocked" : "happy"}
            />
            <bdi>{friendIn(seats, piece.seat).name}</bdi>
            <small>{w.was(maskName(piece))}</small>
          </li>
        ))}
    </Lineup>
  );
}

export function Moments({ people, part, ...ended }: Revealed & { people: Person[]; part: Part }) {
  return (
    <Lineup kind="up-moments" cell={[10.6, 9.4]} {...BOX} most={1.7}>
      {people.map(({ seat, friend, story: { [part]: moment } }, place) => (
        <li key={`${part} ${seat}`} class="fades" style={{ "--wait": `${0.25 + place * 0.08}s` }}>
          <strong>
            <Avatar of={friend} mood={part === "closest_escape" ? "shocked" : "happy"} /> <bdi>{friend.name}</bdi>
          </strong>
          {moment && <Replayed {...ended} moment={moment} />}
          <p>{moment && w.caption(moment.kind, ended.view.board.options)}</p>
        </li>
      ))}
    </Lineup>
  );
}

/** Shows every Robot, and the dead ones toppling. */
export function RollCall({ view, reveal }: Revealed) {
  return (
    <Lineup kind="up-roll" cell={[4.6, 5.6]} {...BOX} most={1.3}>
      {view.pieces
        .filter(({ seat }) => seat === null)
        .map(({ id, look }, place) => (
          <li key={id} class={reveal.dead.includes(id) ? "dead" : ""} style={{ "--place": `${place}` }}>
            <Figure look={look} />
            <Icon name={reveal.dead.includes(id) ? "close" : "check"} />
          </li>
        ))}
    </Lineup>
  );
}

export function Winners({ people }: { people: Person[] }) {
  return (
    <Lineup kind="up-winners" cell={[6.5, 9.6]} {...BOX} most={1.45}>
      {people.map(({ seat, friend, won, standing }) => (
        <li key={seat} class={won ? "won" : ""}>
          <Robot of={friend} mood={won ? "happy" : "sad"} />
          <bdi>{friend.name}</bdi>
          <small>{standing}</small>
        </li>
      ))}
    </Lineup>
  );
}

/** Shows everyone with their award. The TV's result adds how each of them stands. */
export function Awards({
  people,
  room = BOX.wide,
  standings,
}: {
  people: Person[];
  room?: [number, number];
  standings?: boolean;
}) {
  return (
    <Lineup
      kind="up-awards"
      cell={[standings ? 15.2 : 14.6, standings ? 5.9 : 4.3]}
      wide={room}
      tall={BOX.tall}
      most={standings ? 1.9 : 1.15}
    >
      {people.map(({ seat, friend, won, award, standing }, place) => (
        <li key={seat} class={won ? "won fades" : "fades"} style={{ "--place": `${place / people.length}` }}>
          <div>
            <Avatar of={friend} mood={won || !standings ? "happy" : "calm"} />
            <p>
              <strong>
                {standings && won && "★ "}
                <bdi>{friend.name}</bdi>
              </strong>
              {standings && <span>{standing}</span>}
              <b>{award.title}</b>
              <span>{award.fact}</span>
            </p>
          </div>
        </li>
      ))}
    </Lineup>
  );
}
