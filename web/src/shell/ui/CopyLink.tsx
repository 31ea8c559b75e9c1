import { useRef } from "preact/hooks";
import { t } from "../words.en";
import { Button } from "./Button";
import { toast } from "./Toasts";

export function CopyLink({ url }: { url: string }) {
  const shown = useRef<HTMLParagraphElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toast(t.invite.copied);
    } catch {
      // Plain HTTP has no clipboard object, but the old command still copies what is selected.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      toast(document.execCommand("copy") ? t.invite.copied : t.invite.copyByHand);
    }
  }

  return (
    <div class="copy-link">
      <p ref={shown} class="url" translate={false}>
        {url.split(/(?=\/r)/).map((part) => (
          <span key={part}>{part}</span>
        ))}
      </p>
      <Button icon="copy" onClick={copy}>
        {t.invite.copy}
      </Button>
    </div>
  );
}
