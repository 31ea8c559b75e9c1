import type { ComponentChildren } from "preact";

interface PadProps {
  onPress(): void;
  enabled?: boolean;
  kind?: string;
  pressed?: boolean;
  /**
   * Whether the pad goes away when pressed. It then acts as the finger lifts, or the click would fall on what follows
   * it.
   */
  vanishes?: boolean;
  /** The key that does the same. */
  shortcut: string;
  children: ComponentChildren;
}

/** Shows a button that acts as the finger lands, and may be pressed again at once. */
export function Pad({ onPress, enabled = true, kind = "", pressed, vanishes, shortcut, children }: PadProps) {
  return (
    <button
      type="button"
      class={`button uc-pad ${kind}`}
      disabled={!enabled}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onPointerDown={(event) => enabled && !vanishes && !event.button && onPress()}
      onClick={(event) => (vanishes || event.detail === 0) && onPress()}
    >
      {children}
    </button>
  );
}
