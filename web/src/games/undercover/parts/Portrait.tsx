import { useLayoutEffect, useRef } from "preact/hooks";
import { penOf } from "../canvas/ink";
import { drawSprite, spriteOf } from "../canvas/robot";

const LARGE_PIXELS = 440;

export function Portrait({ piece, officer = false, large }: { piece: number; officer?: boolean; large?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const sprite = large ? drawSprite(piece, "south", officer, LARGE_PIXELS) : spriteOf(piece, "south", officer);
    Object.assign(canvas.current, { width: sprite.width, height: sprite.height });
    penOf(canvas.current).drawImage(sprite, 0, 0);
  }, [piece, officer, large]);
  return <canvas ref={canvas} class="uc-portrait" />;
}
