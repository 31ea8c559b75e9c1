import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gridLayout, type Size } from "./gridLayout";

/** Fills the screen with cards, whose words are as large as their number allows. `card` is what each needs, in em. */
export function CardGrid({ card, children }: { card: Size; children: ComponentChildren[] }) {
  const frame = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setScreen({ width: element.clientWidth, height: element.clientHeight });
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    measure();
    return () => watcher.disconnect();
  }, []);
  const { columns, em } = gridLayout(children.length, card, screen);
  return (
    <div class="tv-grid" ref={frame}>
      <ul data-columns={columns} style={{ "--columns": columns, "--em": `${em}px`, "--height": `${card.height}em` }}>
        {children}
      </ul>
    </div>
  );
}
