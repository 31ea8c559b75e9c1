import { allCards } from "../games";

/** What earlier games of the evening have pinned on someone. */
export function Badges({ of }: { of: string[] | undefined }) {
  const names = (of ?? []).flatMap((badge) => allCards.flatMap((card) => card.badges?.[badge] ?? []));
  return names.map((name) => (
    <span key={name} class="pill worn">
      {name}
    </span>
  ));
}
