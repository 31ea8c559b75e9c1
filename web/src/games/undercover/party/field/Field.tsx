import { useSize } from "../../../../shell/ui/useSize";
import { isRace, lately, momentOf, nameOf, wasBare } from "../lookup";
import type { PartyScene, Spot } from "../types";
import { Crowd } from "./Crowd";
import { Footprints } from "./Footprints";
import { Ground, Signs } from "./Ground";
import { columnsOf, type Layout, type Marks, placed, type Sized } from "./layout";
import { Overlay } from "./Overlay";
import { Posts, Torches } from "./Torches";

interface Touchable {
  /** Is given the touch in tiles, where whole numbers are the tiles' middles. */
  onTouch?: ((at: Spot) => void) | undefined;
}

/** Shows a field at 1em to a tile. It is a picture: what a screen reader needs is said beside it. */
export function Field({ onTouch, ...field }: Sized & Touchable) {
  const { tiles, race, ratio, torches, pieces, you, picked, reach = [] } = field;
  const [columns, rows] = [columnsOf(field), tiles.length];
  function touch(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    onTouch?.([((event.clientX - left) / width) * columns - 0.5, ((event.clientY - top) / height) * rows - 0.5]);
  }
  const lane = (id: number | null | undefined, kind: string) => {
    const piece = pieces.find((each) => each.id === id);
    return race && piece && <div class={`up-lane ${kind}`} style={{ top: `${piece.at[1]}em` }} />;
  };
  const style = {
    width: `${columns * ratio}em`,
    height: `${rows}em`,
    "--tile": `${ratio}em`,
    "--figure": `${Math.min(0.88, ratio * 1.12)}em`,
  };
  return (
    <div
      class={`up-field ${race ? "race" : torches.length ? "dusk" : "day"}`}
      style={style}
      aria-hidden="true"
      onPointerDown={touch}
    >
      <Ground {...field} />
      <Torches {...field} />
      {lane(you, "you")}
      {lane(picked, "picked")}
      {reach.map((at) => (
        <div key={at.join()} class="up-spot up-reach" style={placed(at)} />
      ))}
      <Signs {...field} />
      <Footprints {...field} />
      {field.posts && <Posts {...field} />}
      <Crowd {...field} />
      <Overlay {...field} />
    </div>
  );
}

/** A lane's tiles may be this much narrower or wider than they are tall. */
const RATIOS = { least: 0.74, most: 1.45 };

/** Shows a field as large as fits its box. `names` lists the lanes beside it. */
export function FittedField({ names, ...field }: Layout & Marks & Touchable & { names?: boolean }) {
  const [box, { width, height }] = useSize();
  const [across, down] = [width / columnsOf(field), height / field.tiles.length];
  const em = Math.min(down, across / (field.race ? RATIOS.least : 1));
  const ratio = field.race ? Math.min(RATIOS.most, across / em) : 1;
  return (
    <div class={field.race ? "up-fit race" : "up-fit"} ref={box}>
      {em > 0 && (
        <div style={{ fontSize: `${em}px` }}>
          {names && (
            <ol class="up-lanes" aria-hidden="true">
              {field.pieces.map((piece) => (
                <li key={piece.id}>
                  <bdi>{nameOf(piece, field.seats)}</bdi>
                </li>
              ))}
            </ol>
          )}
          <Field {...field} ratio={ratio} />
        </div>
      )}
    </div>
  );
}

/** Returns the field as it is now. A piece that has left it is shown only on the beat on which it left. */
export function layoutOf({ view, seats }: Pick<PartyScene, "view" | "seats">): Layout {
  const [events, race] = [lately(view), isRace(view)];
  return {
    tiles: view.tiles,
    race,
    finish: race,
    school: view.board.options.school,
    pieces: view.pieces.filter(({ id, did }) => did !== "benched" || events.some(({ piece }) => piece === id)),
    torches: view.torches,
    events,
    moment: momentOf(view),
    seats,
    bare: view.pieces.filter((piece) => wasBare(view, piece, view.beat - 1)).map(({ id }) => id),
    posts: !race,
  };
}
