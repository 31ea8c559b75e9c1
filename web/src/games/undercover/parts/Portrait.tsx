import { useLayoutEffect, useRef } from "preact/hooks";
import { penOf } from "../canvas/ink";
import { spriteOf } from "../canvas/robot";

export function Portrait({ piece, officer = false }: { piece: number; officer?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const sprite = spriteOf(piece, "south", officer);
    Object.assign(canvas.current, { width: sprite.width, height: sprite.height });
    penOf(canvas.current).drawImage(sprite, 0, 0);
  }, [piece, officer]);
  return <canvas ref={canvas} class="uc-portrait" />;
}
