import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { getJson, messageOf } from "../link/api";
import { listenUntil } from "../listen";
import { go } from "../route";
import type { RoomInfo } from "../types.gen";
import { Logo, useTitle } from "../ui/Logo";
import { t } from "../words.en";
import { isForThePage } from "./useArrows";
import { useTvScreen } from "./useTvScreen";
import { words } from "./words.en";
import "./code-page.css";

const LETTERS = [..."BCDFGHJKMNPQRSTWXZ"];
const PLACES = [0, 1, 2, 3];

/** Asks for a room's code with a key for each letter that it can have, since a TV's own keyboard is slow, or missing. */
export function CodePage() {
  const code = useSignal("");
  const problem = useSignal("");
  const keys = useRef<HTMLDivElement>(null);
  useTvScreen();
  useTitle(t.table.title);

  async function add(letter: string) {
    // After a wrong code, a letter starts a new one, and Delete mends the old.
    const typed = (code.value.length < PLACES.length ? code.value : "") + letter;
    code.value = typed;
    problem.value = "";
    if (typed.length < PLACES.length) return;
    try {
      const room = await getJson<RoomInfo>(`api/rooms/${typed}`);
      go(`r/${room.code}/table`);
    } catch (error) {
      if (code.value === typed) problem.value = messageOf(error);
    }
  }

  function erase() {
    code.value = code.value.slice(0, -1);
    problem.value = "";
  }

  useLayoutEffect(() => {
    keys.current?.querySelector("button")?.focus();
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["keydown"], (event) => {
      if (!isForThePage(event)) return;
      const letter = event.key.toUpperCase();
      if (LETTERS.includes(letter)) add(letter);
      else if (event.key === "Backspace" && code.value) erase();
      else return;
      event.preventDefault();
    });
    return () => listening.abort();
  }, []);

  return (
    <main class="centred night-sky code-page">
      <h1>
        <Logo /> {words.askForCode}
      </h1>
      <output translate={false} aria-label={t.invite.code}>
        {PLACES.map((place) => (
          <b key={place}>{code.value[place]}</b>
        ))}
      </output>
      <p role="status" class={problem.value && "problem"}>
        {problem.value || words.whereTheCodeIs}
      </p>
      <div class="code-keys" ref={keys}>
        {LETTERS.map((letter) => (
          <button type="button" key={letter} translate={false} onClick={() => add(letter)}>
            {letter}
          </button>
        ))}
        <button type="button" onClick={erase}>
          {words.erase}
        </button>
      </div>
    </main>
  );
}
