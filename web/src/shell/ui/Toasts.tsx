import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

interface Toast {
  id: number;
  text: string;
  kind: "news" | "error";
}

const SHOWN = 2;
const toasts = signal<Toast[]>([]);
let made = 0;

export function toast(text: string, kind: Toast["kind"] = "news"): void {
  const id = ++made;
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), { id, text, kind }].slice(-SHOWN);
  const remove = () => {
    toasts.value = toasts.peek().filter((each) => each.id !== id);
  };
  setTimeout(remove, kind === "error" ? 6000 : 3000);
}

export function Toasts() {
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only a popover can rise above an open dialog, and only by being shown after it.
    if (!layer.current?.showPopover) return;
    layer.current.hidePopover();
    layer.current.showPopover();
  }, [made]);
  return (
    <div class="toasts" role="status" popover="manual" ref={layer}>
      {toasts.value.map(({ id, text, kind }) => (
        <p key={id} class={`toast ${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
