import { useId, useRef, useState } from "preact/hooks";
import { messageOf } from "../link/api";
import { Button, useBusy } from "./Button";

interface TextFormProps {
  label: string;
  button: string;
  /** Handles the text. Resolving to true empties the field, and what it throws is shown beneath the field. */
  onSubmit(text: string): unknown;
  initial?: string;
  placeholder?: string;
  kind?: "name" | "code" | "url" | "chat" | "password";
}

const FIELDS = {
  name: { autocomplete: "nickname", autocapitalize: "words", enterkeyhint: "go" },
  code: { autocomplete: "off", autocapitalize: "characters", enterkeyhint: "go", spellcheck: false },
  url: { autocomplete: "off", autocapitalize: "off", inputmode: "url", spellcheck: false },
  chat: { autocomplete: "off", enterkeyhint: "send" },
  password: { type: "password", autocomplete: "current-password", enterkeyhint: "go" },
} as const;

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Shows one field and its button. */
export function TextForm({ label, button, onSubmit, initial = "", placeholder, kind = "name" }: TextFormProps) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [, run] = useBusy();

  /** The text is read from the field, since a copy in the state may be a keystroke behind. */
  async function submit(input: HTMLInputElement) {
    const text = input.value;
    setProblem("");
    try {
      const sent = (await onSubmit(text)) === true;
      // Whatever was typed while the answer was on its way stays.
      if (sent && input.value.startsWith(text)) input.value = input.value.slice(text.length);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form
      class={`text-form ${kind}`}
      onSubmit={(event) => {
        event.preventDefault();
        run(() => field.current && submit(field.current));
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        required
        ref={field}
        defaultValue={initial}
        placeholder={placeholder}
        {...FIELDS[kind]}
      />
      <Button kind="primary">{button}</Button>
      {problem && (
        <p class="problem" role="alert" ref={bringIntoView}>
          {problem}
        </p>
      )}
    </form>
  );
}
