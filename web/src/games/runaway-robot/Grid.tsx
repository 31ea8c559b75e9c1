import { Token } from "./art/Pieces";
import type { Marks } from "./marks";
import type { Scene } from "./types";
import { w } from "./words.en";

export interface GridProps extends Pick<Scene, "view" | "reference"> {
  /** What the clues still allow, if hints are on. */
  allowed: number[] | undefined;
  marks?: Marks | undefined;
  /** Makes a tap pick a number, where otherwise it would mark one. */
  picking?: { picked: number | null; onPick(number: number): void } | undefined;
}

/** Shows the twenty robots, as on a player board. */
export function Grid({ view, reference, allowed, marks, picking }: GridProps) {
  const left = reference.tiles.filter(
    ({ number }) => !view.seen.includes(number) && (allowed?.includes(number) ?? true) && marks?.of(number) !== "x",
  );
  return (
    <div class="rr-grid">
      {reference.tiles.map((tile) => {
        const { number } = tile;
        const seen = view.seen.includes(number);
        const states = seen
          ? ["seen" as const]
          : [allowed && !allowed.includes(number) && ("ruled" as const), marks?.of(number)];
        const present = states.filter((state) => !!state);
        const className = ["rr-cell", ...present.map((state) => `rr-${state}`)].join(" ");
        const content = (
          <>
            <span class="unseen">{[w.tile(tile), ...present.map((state) => w.board.states[state])].join(", ")}</span>
            <Token tile={tile} />
          </>
        );
        const onTap = picking?.onPick ?? marks?.cycle;
        return onTap ? (
          <button
            key={number}
            type="button"
            class={className}
            disabled={seen}
            aria-pressed={picking && picking.picked === number}
            onClick={() => onTap(number)}
          >
            {content}
          </button>
        ) : (
          <span key={number} class={className}>
            {content}
          </span>
        );
      })}
      <p class="rr-left">
        <strong>{left.length}</strong> {w.board.left}
      </p>
    </div>
  );
}
