import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Cancelled, messageOf } from "../link/api";
import { t } from "../words.en";
import { Icon, type IconName } from "./Icon";
import { settle } from "./settle";
import { toast } from "./Toasts";

interface ButtonProps {
  /**
   * Handles a tap. While a promise that it returns is pending, further taps do nothing. Without it, the button submits
   * its form.
   */
  onClick?: () => unknown;
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, kind = "plain", icon, disabled, children }: ButtonProps) {
  const [busy, run] = useBusy();
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind}`}
      disabled={disabled}
      aria-busy={busy}
      onClick={() => {
        settle();
        if (onClick) run(onClick);
      }}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

/** Runs one job at a time, and shows its failure. */
export function useBusy(): [boolean, (job: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  async function run(job: () => unknown) {
    if (busy) return;
    setBusy(true);
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Cancelled)) toast(messageOf(error), "error");
    }
    setBusy(false);
  }
  return [busy, run];
}

/** Shows a button for what can't be undone. It asks first. */
export function ConfirmButton(props: { question: string; onClick(): unknown; children: ComponentChildren }) {
  const [asking, setAsking] = useState(false);
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    question.current?.querySelector("button")?.focus({ preventScroll: true });
    question.current?.scrollIntoView({ block: "nearest" });
  }, [asking]);
  if (!asking) return <Button onClick={() => setAsking(true)}>{props.children}</Button>;
  return (
    <div class="sure" role="alert" ref={question}>
      <p>{props.question}</p>
      <div class="buttons">
        <Button onClick={() => setAsking(false)}>{t.cancel}</Button>
        <Button kind="danger" onClick={props.onClick}>
          {t.play.yes}
        </Button>
      </div>
    </div>
  );
}
