/** What lies over the crowd: balls, answers, names, and the viewer's own marks. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../../../shell/ui/Icon";
import { terms } from "../../words.en";
import { Ball } from "../art/Figure";
import { friendIn, isStruck, same } from "../lookup";
import type { Piece, Spot } from "../types";
import { w } from "../words.en";
import { LoneTile } from "./Ground";
import { columnsOf, followed, placed, postOf, type Sized, standing } from "./layout";

function On({ at, from, kind, children }: { at: Spot; from?: Spot; kind: string; children?: ComponentChildren }) {
  return (
    <div class={`up-spot up-over ${kind}`} style={placed(at, from)}>
      {children}
    </div>
  );
}

/** A ball comes from its Officer. In a race it drops from above, since throwers stay unseen. */
function Balls(field: Sized) {
  const thrown = field.events.filter(({ kind }) => kind === "catch" || kind === "miss");
  return (
    <>
      {thrown.flatMap(({ piece, at, by }) =>
        (field.posts ? by.map((seat) => postOf(field, seat)) : [[at[0] + 2, at[1] - 4] as Spot]).map((from) => (
          <On key={`${field.moment} ${piece} ${from}`} at={at} from={from} kind="up-throw">
            <Ball school={field.school} />
          </On>
        )),
      )}
    </>
  );
}

function tagOf({ events, seats, school, tags, you, greeting }: Sized, piece: Piece): [string, string] | undefined {
  const say = terms({ school });
  const befell = (kind: string) => events.some((each) => each.kind === kind && each.piece === piece.id);
  const own = tags?.[piece.id];
  if (own) return [own, "name"];
  if (piece.seat !== null && isStruck(piece)) return [friendIn(seats, piece.seat).name, "caught"];
  if (befell("no")) return [`${say.unwell}!`, "caught"];
  if (befell("miss")) return [piece.did === "benched" ? w.tags.robot : w.tags.honest, "answer"];
  if (befell("yes")) return [`${say.well}!`, "answer"];
  if (befell("repair")) return [w.tags.repaired, "answer"];
  return greeting && piece.id === you ? [w.tags.you, "you"] : undefined;
}

function Tag({ field, piece }: { field: Sized; piece: Piece }) {
  const [text, kind] = tagOf(field, piece) ?? [];
  if (!text) return null;
  const [was, at] = [standing(field, piece, "was"), standing(field, piece)];
  const columns = columnsOf(field);
  // In a lane the words go beside the piece, where they hide no other lane.
  const beside = at[0] < columns * 0.65 ? "after" : "before";
  const above = `${at[1] < 1 ? "below" : "above"} ${at[0] < 1 ? "from-left" : at[0] > columns - 2 ? "from-right" : ""}`;
  return (
    <On at={at} from={was} kind={`up-tag ${kind} ${piece.did} ${field.race ? beside : above}`}>
      <bdi>{text}</bdi>
    </On>
  );
}

export function Overlay(field: Sized) {
  const { pieces, tiles, race, moment, you, aimed, asked, tapped = [], near = [] } = field;
  const tileAt = ([x, y]: Spot) => tiles[y]?.[x];
  const bold = followed(field);
  const startsOf = (some: Piece[]) => some.flatMap(({ prints }) => prints.map(({ start }) => start));
  const starts = race ? [] : startsOf(pieces).filter((start) => !startsOf(bold).some((at) => same(at, start)));
  const own = field.repeatsTile ? pieces.find(({ id }) => id === you) : undefined;
  const hidden = starts.filter((start) => pieces.some(({ at }) => same(at, start)));
  // One tile is repeated once, in the last of these ways that it is wanted.
  const repeats = new Map(
    [
      ...near.map(({ at }) => ({ at, kind: "near" })),
      ...hidden.map((at) => ({ at, kind: bold.length ? "faded" : "" })),
      ...(own ? [{ at: own.at, kind: "own" }] : []),
    ].map((each) => [each.at.join(), each]),
  );
  const repeated = (at: Spot, kind: string) => {
    const tile = tileAt(at);
    return (
      tile && (
        <On key={`${moment} ${at}`} at={at} kind={`up-repeat ${kind}`}>
          <LoneTile tile={tile} race={race} />
        </On>
      )
    );
  };
  const marked = (ids: (number | null | undefined)[], kind: string, mark: ComponentChildren) =>
    pieces
      .filter(({ id }) => ids.includes(id))
      .map((piece) => (
        <On key={`${moment} ${piece.id}`} at={standing(field, piece)} kind={kind}>
          {mark}
        </On>
      ));
  return (
    <>
      {[...repeats.values()].map(({ at, kind }) => repeated(at, kind))}
      {marked(tapped, "up-tapped", <Icon name="close" />)}
      {marked([aimed], "up-aimed", <Icon name="aim" />)}
      {marked([asked], "up-asked", <Icon name="help" />)}
      {field.trueTo && <On at={field.trueTo} kind="up-true" />}
      {field.hint && (
        <On at={field.hint} kind="up-hint">
          <Icon name="aim" />
        </On>
      )}
      {field.move && (
        <On at={[Math.min(field.move[0], columnsOf(field) - 1), field.move[1]]} kind="up-move">
          <Icon name="check" />
        </On>
      )}
      <Balls {...field} />
      {pieces.map((piece) => (
        <Tag key={`${moment} ${piece.id}`} field={field} piece={piece} />
      ))}
    </>
  );
}
