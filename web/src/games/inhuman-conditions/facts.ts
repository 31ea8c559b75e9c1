/** What a finished game's view says, in the forms that its ending and its result both need. */
import { robotOf } from "../../shell/robots/parts";
import { INVESTIGATOR, nameOf, personOf, SUSPECT, seatIn } from "./lookup";
import { results } from "./results.en";
import type { Ended, Scene } from "./types";
import { w } from "./words.en";

export const MOST_RAMPAGE = 40;
const FIRST_RAMPAGE = 3;

/** Returns how many Robot cards each seat held. */
export function robotCards({ view }: Pick<Scene, "view">): number[] {
  return (view.reveal?.cards ?? []).map((held) => held.filter(({ card }) => card.type !== "human").length);
}

export function robotSeats(scene: Pick<Scene, "view">): number[] {
  return robotCards(scene).flatMap((count, seat) => (count ? [seat] : []));
}

/** Returns one secret rule of each player who had any: the one that they broke most. The worst offender is first. */
export function secretRules({ view: { reveal } }: Pick<Scene, "view">) {
  const taps = (reveal?.timeline ?? []).filter(({ kind }) => kind === "violation");
  const worstFirst = (a: { slips: number }, b: { slips: number }) => b.slips - a.slips;
  return (reveal?.cards ?? [])
    .flatMap((hand, seat) =>
      hand
        .flatMap(({ card }) => (card.type === "patient" ? [card.restriction.text] : []))
        .map((text) => ({ seat, text, slips: taps.filter((tap) => tap.seat === seat && tap.text === text).length }))
        .sort(worstFirst)
        .slice(0, 1),
    )
    .sort(worstFirst);
}

export function guessedRight(scene: Pick<Scene, "view">, guess: string): boolean {
  const [counts, seat] = [robotCards(scene), seatIn(guess)];
  return seat === null ? (guess === "robot") === counts.some(Boolean) : counts[seat] === Math.max(...counts);
}

/** Returns the scene with a bot Suspect under the name that it gave, which is the one that its Investigator knows. */
export function inCharacter<S extends Scene>(scene: S): S {
  const { stage } = scene.view;
  const name = stage.type === "interview" && stage.name;
  if (!name) return scene;
  // A robot that nobody built is drawn from its owner's name, and must keep its look.
  const renamed = { name, robot: robotOf(personOf(scene, SUSPECT)) };
  const seats = scene.seats.map((each, seat) => (seat === SUSPECT && each.bot ? { ...each, ...renamed } : each));
  return { ...scene, seats };
}

export function headlineOf(ended: Ended): [title: string, why: string] {
  const { view, outcome } = ended;
  const { stage } = view;
  return (
    results[outcome.reason]?.({
      investigator: nameOf(ended, INVESTIGATOR),
      suspect: nameOf(ended, SUSPECT),
      investigating: view.seat === INVESTIGATOR && !ended.byName,
      robots: robotSeats(ended).map((seat) => nameOf(ended, seat)),
      elected: nameOf(ended, stage.type === "great-debate" ? stage.elected : null),
      room: stage.type === "two-roombas" && stage.freed ? w.channels[stage.freed] : "",
    }) ?? [outcome.reason, ""]
  );
}

/** Returns how many times a Robot that killed has stamped the form. */
export function rampageOf({ view: { stage }, seats }: Scene): number {
  if (stage.type !== "interview" || stage.evaluation !== "dead") return 0;
  return Math.max(0, Math.min(MOST_RAMPAGE, Number(seats[SUSPECT]?.notes?.rampage ?? FIRST_RAMPAGE) || 0));
}

export function apologyOf({ view: { stage }, seats }: Scene): string | undefined {
  const wronged = stage.type === "interview" && stage.stamp === "robot" && stage.evaluation === "incorrect";
  const investigator = seats[INVESTIGATOR];
  return investigator?.notes?.apology ?? (wronged && investigator?.bot ? w.form.botsApology : undefined);
}

/** Returns who the Suspect says they are. Under Sealed Files the name that they gave stays off their papers. */
export function suspectsPapers(scene: Scene) {
  const { stage, people, sealed_files } = scene.view;
  const of = personOf(scene, SUSPECT);
  const given = stage.type === "interview" && !sealed_files && stage.name !== of.name ? stage.name : null;
  return { of, details: [people[SUSPECT]?.background?.text ?? "", given ? w.form.alias(given) : ""].filter(Boolean) };
}
