import { lastOf } from "../../../../shell/lists";
import { Described } from "../field/Described";
import { FittedField, layoutOf } from "../field/Field";
import { Heading } from "../Heading";
import { friendIn } from "../lookup";
import { finalTags } from "../news";
import type { PartyScene } from "../types";
import { piecesAt } from "./whoWasWho";

/** Shows the field to look at only. A replay names the people, and shows their footprints in the dark too. */
export function PartyReplay(scene: PartyScene) {
  const { view, seats } = scene;
  const final = lastOf(scene.film);
  const people = final?.reveal ? piecesAt(view, final) : [];
  const names = people.flatMap((piece, seat) => (piece === undefined ? [] : [[piece, friendIn(seats, seat).name]]));
  const field = layoutOf(scene);
  const pieces = field.pieces.map((piece) =>
    !field.race && people.includes(piece.id) && piece.did === "walked"
      ? { ...piece, prints: [{ start: piece.was, end: piece.at }] }
      : piece,
  );
  const tags = view.phase === "scores" || view.phase === "over" ? finalTags(scene) : Object.fromEntries(names);
  return (
    <div class={`up-scene up-main ${field.race ? "race" : "stealth"}`} style={{ "--rows": `${view.tiles.length}` }}>
      <Heading {...scene} />
      <FittedField {...field} pieces={pieces} tags={tags} you={view.you} />
      <Described {...scene} />
    </div>
  );
}
