import { useRef } from "preact/hooks";
import { t } from "../words.en";
import { Button } from "./Button";
import { toast } from "./Toasts";

/** Copies the text, which the element shows, and says so. */
export async function copyText(text: string, shown: Element | null, copied: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    // Plain HTTP has no clipboard object, but the old command still copies what is selected.
    if (shown) getSelection()?.selectAllChildren(shown);
    toast(document.execCommand("copy") ? copied : t.invite.copyByHand);
  }
}

export function CopyLink({ url }: { url: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  return (
    <div class="copy-link">
      <p ref={shown} class="url" translate={false}>
        {url.split(/(?=\/r)/).map((part) => (
          <span key={part}>{part}</span>
        ))}
      </p>
      <Button icon="copy" onClick={() => copyText(url, shown.current, t.invite.copied)}>
        {t.invite.copy}
      </Button>
    </div>
  );
}
