import type { Mood, Someone } from "../../../shell/robots/Robot";
import { personOf } from "../lookup";
import type { Scene } from "../types";
import { SmallCard } from "./Cards";
import { Crowd, MEMBER, Member, type Size } from "./Crowd";

const TURNING_SECONDS = 1.6;

export interface Standing {
  of: Someone;
  mood?: Mood | undefined;
  cards: { module: string; robot?: boolean }[];
  tag?: string | undefined;
  tone?: "good" | "bad" | undefined;
  dim?: boolean;
  trembling?: boolean;
}

/** Returns a seat as it stands in a line-up, with its cards face down or face up. */
export function standing(scene: Scene, seat: number, faceUp: boolean): Standing {
  const { people, reveal } = scene.view;
  const cards = faceUp
    ? reveal?.cards[seat]?.map(({ module, card }) => ({ module, robot: card.type !== "human" }))
    : people[seat]?.modules.map((module) => ({ module }));
  return { of: personOf(scene, seat), cards: cards ?? [] };
}

/** Shows people side by side with their cards, which can turn over one person after another. */
export function LineUp({ people, oneByOne, wide }: { people: Standing[]; oneByOne?: boolean; wide?: Size }) {
  const held = Math.max(...people.map(({ cards }) => cards.length));
  const tagged = people.some(({ tag }) => tag !== undefined);
  const height = MEMBER[1] + (held > 1 ? 2.2 * Math.ceil(held / 3) : 0) + (tagged ? 1.7 : 0);
  return (
    <Crowd cell={[MEMBER[0], height]} {...(wide && { wide })}>
      {people.map(({ cards, tag, tone, trembling, ...member }, place) => (
        <Member key={place} {...member}>
          <div class={`ic-hand ${held > 1 ? "" : "one"} ${trembling ? "trembling" : ""}`}>
            {cards.map((card, index) => (
              <SmallCard key={index} {...card} after={oneByOne ? (place * TURNING_SECONDS) / people.length : 0} />
            ))}
          </div>
          {tagged && (
            <span key={tag} class={`ic-tag fades ${tone ?? ""}`}>
              {tag}
            </span>
          )}
        </Member>
      ))}
    </Crowd>
  );
}
