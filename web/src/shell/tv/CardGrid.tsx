import type { ComponentChildren } from "preact";
import { useSize } from "../ui/useSize";
import { gridLayout, type Size } from "./gridLayout";

/** Fills the screen with cards, whose words are as large as their number allows. `card` is what each needs, in em. */
export function CardGrid({ card, children }: { card: Size; children: ComponentChildren[] }) {
  const [frame, screen] = useSize();
  const { columns, em } = gridLayout(children.length, card, screen);
  return (
    <div class="tv-grid" ref={frame}>
      <ul data-columns={columns} style={{ "--columns": columns, "--em": `${em}px`, "--height": `${card.height}em` }}>
        {children}
      </ul>
    </div>
  );
}
