/** What each game calls its rounds and its awards. A game that has no such words gets by with the shell's. */
import { allCards, cardOf } from "../games";
import type { Award, RoundView, StandingView } from "../types.gen";
import { words } from "./words.en";

export interface FeatWords {
  /** Each is a kind name for a person. Those who did the same thing get them in turn. */
  titles: string[];
  /** `earlier` is how many others were given it first. */
  fact(count: number, earlier: number): string;
}

interface OfferWords {
  name: string;
  /** One line, for someone who has never played it. */
  about: string;
  /** What it is called when it comes twice running. */
  again?: string;
}

/** The keys are the ids of the offers and the feats in the game's `evening.py`. */
export interface EveningWords {
  offers: Record<string, OfferWords>;
  feats: Record<string, FeatWords>;
}

const byGame: Record<string, EveningWords | undefined> = {};

export async function loadGameWords(): Promise<void> {
  await Promise.all(allCards.map(async (card) => (byGame[card.id] = (await card.evening?.())?.evening)));
}

export function titleOf({ game }: { game: string }): string {
  return cardOf(game)?.title ?? game;
}

/** Returns the way in which a round plays its game, where that has a name, and why it repeats the round `before`. */
export function variantOf({ game, offer }: RoundView, before?: RoundView): string | undefined {
  const own = byGame[game]?.offers[offer ?? ""];
  return own?.again && before?.game === game && before.offer === offer ? words.again(own.name, own.again) : own?.name;
}

export function aboutOf({ game, offer }: RoundView): string | undefined {
  return byGame[game]?.offers[offer ?? ""]?.about;
}

export function awardWords({ game, feat, count, earlier }: Award): { title: string; fact: string } {
  const feats: Record<string, FeatWords> | undefined = game ? byGame[game]?.feats : words.feats;
  const { titles, fact } = feats?.[feat] ?? words.unknownFeat(titleOf({ game: game ?? "" }));
  const title = titles[earlier % titles.length] ?? "";
  if (earlier < titles.length) return { title, fact: fact(count, earlier) };
  const { epithets } = words;
  // Each title starts at its own place among the epithets, and then meets each of them once.
  const epithet =
    epithets[(title.length + title.charCodeAt(0) + Math.floor(earlier / titles.length)) % epithets.length];
  return { title: `${epithet} ${title}`, fact: fact(count, earlier) };
}

/** Returns the fact behind someone's award, and who else has been given the same. */
export function factOf(holder: StandingView, everyone: StandingView[]): string | undefined {
  const plain = ({ award }: StandingView) => (award ? awardWords(award).fact : undefined);
  const fact = plain(holder);
  const others = everyone.filter((each) => each.player !== holder.player && plain(each) === fact);
  return fact && others.length
    ? words.sharedFact(
        fact,
        others.map(({ name }) => name),
      )
    : fact;
}
