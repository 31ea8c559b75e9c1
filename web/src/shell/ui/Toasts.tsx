import { signal } from "@preact/signals";
import { lastOf } from "../lists";
import { openSheets } from "../route";

interface Toast {
  id: number;
  text: string;
  kind: "news" | "error";
}

const SHOWN = 2;
export const toasts = signal<Toast[]>([]);
let made = 0;

export function toast(text: string, kind: Toast["kind"] = "news"): void {
  const id = ++made;
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), { id, text, kind }].slice(-SHOWN);
  const remove = () => {
    toasts.value = toasts.peek().filter((each) => each.id !== id);
  };
  setTimeout(remove, kind === "error" ? 6000 : 3000);
}

/** Shows a toast only if a sheet is open, for news that the page under it shows anyway. */
export function toastOverSheet(text: string): void {
  if (openSheets.peek().length) toast(text);
}

/** Shows the toasts. The page has one of these, and so has each sheet, but only the topmost shows anything. */
export function Toasts({ sheet }: { sheet?: string }) {
  const shown = lastOf(openSheets.value)?.id === sheet ? toasts.value : [];
  return (
    <div class="toasts" role="status">
      {shown.map(({ id, text, kind }) => (
        <p key={id} class={`toast ${kind}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
