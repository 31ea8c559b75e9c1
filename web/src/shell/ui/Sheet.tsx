import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openSheets } from "../route";
import { t } from "../words.en";
import { IconButton } from "./Icon";
import { openModal } from "./modal";
import { isSettling } from "./settle";
import { Toasts } from "./Toasts";

interface SheetProps {
  title: string;
  onClose(): void;
  size?: "full";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Shows a modal dialog that rises from the bottom of a phone. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, size, footer, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const closing = useRef(onClose);
  closing.current = onClose;
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const close = dialog.current && openModal(dialog.current);
    openSheets.value = [...openSheets.peek(), { id: heading, close: () => closing.current() }];
    return () => {
      close?.();
      openSheets.value = openSheets.peek().filter(({ id }) => id !== heading);
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={`sheet ${size ?? ""}`}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current && !isSettling();
      }}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
      <Toasts sheet={heading} />
    </dialog>
  );
}
