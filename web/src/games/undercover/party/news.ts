import { friendIn, isRace, lately, maskName, nameOf, wasBare } from "./lookup";
import type { Happening, PartyScene } from "./types";
import { w } from "./words.en";

const WEIGHTIEST_FIRST: Happening["kind"][] = ["finish", "catch", "miss", "no", "return", "repair", "yes"];

export function told({ view, seats }: PartyScene, event: Happening): string {
  const piece = view.pieces[event.piece];
  const bare = wasBare(view, piece, event.beat);
  return w.happening(event, view.board, {
    bare,
    mask: piece && bare ? nameOf(piece, seats) : maskName(piece),
    friend: friendIn(seats, event.seat).name,
    by: event.by.map((seat) => friendIn(seats, seat).name),
  });
}

/** Returns what happened on the last beat or the last few, with what matters most first. */
export function newsOf({ view }: PartyScene, beats = 1): Happening[] {
  const weight = ({ kind }: Happening) => WEIGHTIEST_FIRST.indexOf(kind);
  return lately(view, beats).sort((a, b) => weight(a) - weight(b) || b.beat - a.beat);
}

/** Returns the last beat in one line. In a crowd someone is always saying yes, and their bubble is enough. */
export function headline(scene: PartyScene): string | undefined {
  const news = newsOf(scene);
  const [first] = news;
  if (!first || first.kind === "yes") return undefined;
  const caught = news.filter(({ kind }) => kind === "catch").map(({ seat }) => friendIn(scene.seats, seat).name);
  return first.kind === "catch" && caught.length > 1 ? w.caughtMany(caught) : told(scene, first);
}

/** Returns why the dash that has just ended went to its winner, if others crossed the line on the same beat. */
export function tieOf({ view, seats }: Pick<PartyScene, "view" | "seats">): string | undefined {
  const winner = view.pieces[lately(view).find(({ kind }) => kind === "finish")?.piece ?? -1];
  const over = view.pieces.filter(({ at: [x, y] }) => !view.tiles[y]?.[x]);
  return winner && over.length > 1 ? w.tie(nameOf(winner, seats)) : undefined;
}

/** Returns the names of everyone in a dash that has just ended, with the points that it brought them. */
function dashTags({ view, seats }: PartyScene): Record<number, string> {
  const { people = [], gained = [] } = view.dashes[view.dash] ?? {};
  return Object.fromEntries(
    people.map((piece, seat) => [piece, w.gained(friendIn(seats, seat).name, gained[seat] ?? 0)]),
  );
}

/** Returns the names of everyone on the field once the masks are off. */
export function finalTags(scene: PartyScene): Record<number, string> {
  if (isRace(scene.view)) return dashTags(scene);
  const people = scene.view.pieces.filter(({ seat }) => seat !== null);
  return Object.fromEntries(people.map((piece) => [piece.id, nameOf(piece, scene.seats)]));
}
