import { teams, terms } from "../../words.en";
import { friendIn, isRace, ranked } from "../lookup";
import type { PartyEnded, Revealed } from "../types";
import { w as main } from "../words.en";
import { w } from "./words.en";

export function headlineOf({ view, seats, outcome }: PartyEnded): string {
  return w.headline(
    outcome,
    view,
    outcome.winners.map((seat) => friendIn(seats, seat).name),
  );
}

/** Returns why the winners won, in a sentence or two. */
export function reasonOf({ view, reveal, outcome }: Revealed): string {
  const { dashes } = view.board;
  if (isRace(view)) return outcome.winners.length ? w.mostPoints(ranked(view)[0]?.points ?? 0, dashes) : "";
  const scores = Object.entries(reveal.teams).map(([team, points]) => w.teamScore(team as keyof typeof teams, points));
  return [w.alive(view, reveal), ...scores].join(" ");
}

/** Returns everyone who played, the winners first. `standing` is their points, or their role. */
export function peopleOf({ view, seats, reveal, outcome }: Revealed) {
  const { options } = view.board;
  const people = ranked(view).flatMap(({ seat, role, team, points }) => {
    const story = reveal.stories[seat];
    if (!story) return [];
    const standing = isRace(view) ? main.points(points) : team ? teams[team] : terms(options).roles[role];
    const won = outcome.winners.includes(seat);
    const earlier = reveal.stories.slice(0, seat).filter(({ award }) => award.kind === story.award.kind).length;
    return { seat, friend: friendIn(seats, seat), story, standing, won, award: w.award(story.award, earlier, options) };
  });
  return people.sort((a, b) => Number(b.won) - Number(a.won));
}

export type Person = ReturnType<typeof peopleOf>[number];

/** Returns whether a watcher's bet, which is a dash and a piece, was on a person. */
export function isRightBet({ reveal }: Revealed, choice: string): boolean {
  const [dash = -1, piece = -1] = choice.split(":").map(Number);
  return !!reveal.worn[dash]?.includes(piece);
}
