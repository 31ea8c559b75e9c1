/** What the campaign and the puzzle of the day add to the game's module. */
import type { ComponentType } from "preact";
import type { DailyResult, Finished, GameModule } from "../../../shell/games";
import type { Playing, Types } from "../types";
import { CAMPAIGN, numberOf } from "./levels";
import { HINTED, scoreOf, starsIn } from "./progress";
import { w } from "./words.en";

/** The mark is stored before the hint is asked for, so no reload can come between the two. */
export function markingHints(Play: ComponentType<Playing>): ComponentType<Playing> {
  return (props) => {
    const { view, notes, note, hint } = props;
    function markedHint<Advice>() {
      if ((view.stars || view.options.level) && !notes[HINTED]) note(HINTED, "yes");
      return hint<Advice>();
    }
    return <Play {...props} hint={markedHint} />;
  };
}

export const nextOptions: NonNullable<GameModule<Types>["nextOptions"]> = ({ view, reference, outcome, preset }) => {
  const { level } = view.options;
  if (preset === "lesson") return { options: { level: CAMPAIGN[0] ?? null }, label: w.toLevel(1) };
  if (!level) return undefined;
  if (!outcome.winners.length) return { options: { level }, label: w.again, sameDeal: false };
  const fromPacks = reference.levels.map(({ id }) => id).filter((id) => !numberOf(id));
  // A pack that replaces the game's levels may use one of their ids, and then the campaign is not there to go on with.
  const order = numberOf(level) && view.stars ? [...CAMPAIGN, ...fromPacks] : fromPacks;
  const next = order[order.indexOf(level) + 1] ?? null;
  return { options: { level: next }, label: next ? w.toLevel(numberOf(next)) : w.toShuffled, sameDeal: w.sameLevel };
};

export function dailyResult(finished: Finished<Types>): DailyResult {
  const { view, outcome } = finished;
  const stars = w.shared.stars(starsIn(view));
  if (!outcome.winners.length) return { solved: false, lines: [stars, w.shared.lost(view.round)] };
  const lines = [stars, w.shared.won(view.round, view.deal.par), w.shared.seen(!!view.stars?.unseen)];
  return { solved: true, lines: scoreOf(finished).hinted ? [...lines, w.withHints] : lines };
}
