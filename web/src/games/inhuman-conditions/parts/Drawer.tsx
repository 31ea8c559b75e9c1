import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { Sheet } from "../../../shell/ui/Sheet";

interface DrawerProps {
  label: string;
  kind?: "primary" | undefined;
  children: (close: () => void) => ComponentChildren;
}

/** Shows a button, and the sheet that it opens. */
export function Drawer({ label, kind, children }: DrawerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button kind={kind ?? "plain"} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={label} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
