import { allCards } from "../games";

/** Shows what earlier games of the evening have pinned on someone. */
export function Badges({ of }: { of: string[] | undefined }) {
  return (of ?? []).map((badge) => (
    <span key={badge} class="pill worn">
      {allCards.find((card) => card.badges?.[badge])?.badges?.[badge] ?? badge}
    </span>
  ));
}
