import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shrinks what is too tall for the screen, since nobody scrolls a TV. */
export function FitToScreen({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, content.current];
    if (!outer || !inner) return;
    const watcher = new ResizeObserver(() => {
      inner.style.transform = `scale(${Math.min(1, outer.clientHeight / inner.offsetHeight)})`;
    });
    watcher.observe(outer);
    watcher.observe(inner);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class="fit" ref={frame}>
      <div ref={content}>{children}</div>
    </div>
  );
}
