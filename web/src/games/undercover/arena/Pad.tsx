import type { ComponentChildren } from "preact";

interface PadProps {
  onPress(): void;
  enabled?: boolean;
  kind?: string;
  pressed?: boolean;
  /** The key that does the same. */
  shortcut: string;
  children: ComponentChildren;
}

/** A button that acts as the finger lands, and may be pressed again at once. */
export function Pad({ onPress, enabled = true, kind = "", pressed, shortcut, children }: PadProps) {
  return (
    <button
      type="button"
      class={`button uc-pad ${kind}`}
      disabled={!enabled}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onPointerDown={(event) => enabled && !event.button && onPress()}
      onClick={(event) => event.detail === 0 && onPress()}
    >
      {children}
    </button>
  );
}
