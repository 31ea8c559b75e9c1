import { useId, useState } from "preact/hooks";
import { messageOf } from "../link/api";
import { Button, useBusy } from "./Button";

interface TextFormProps {
  label: string;
  button: string;
  /** Resolving to true empties the field. What it throws is shown beneath it. */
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

/** One field and its button. */
export function TextForm({ label, button, onSubmit, initial = "", placeholder, kind = "name" }: TextFormProps) {
  const id = useId();
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  const [, run] = useBusy();

  async function submit() {
    setProblem("");
    try {
      // Whatever was typed while the answer was on its way stays.
      if ((await onSubmit(text)) === true) setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form
      class={`text-form ${kind}`}
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        dir="auto"
        required
        value={text}
        placeholder={placeholder}
        onInput={(event) => setText(event.currentTarget.value)}
        {...FIELDS[kind]}
      />
      <Button kind="primary">{button}</Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
