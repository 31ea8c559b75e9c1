/** The phone's controls for reactions. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomLink } from "../link/RoomLink";
import { listenUntil } from "../listen";
import { type InRoom, isAlone, isHost } from "../room";
import { Check } from "../ui/Check";
import { REACTIONS, type Reaction } from "./kinds";
import { ReactionIcon } from "./ReactionIcon";
import { words } from "./words.en";

/** Shows the six buttons. One that is tapped too often does nothing, and says nothing. */
export function ReactionRow({ link, onSent }: { link: RoomLink; onSent?(reaction: Reaction): void }) {
  const [sent, setSent] = useState<{ reaction?: Reaction; count: number }>({ count: 0 });
  async function send(reaction: Reaction) {
    if (await link.attemptOnce({ type: "react", reaction })) return;
    setSent(({ count }) => ({ reaction, count: count + 1 }));
    onSent?.(reaction);
  }
  return (
    <fieldset class="reaction-row">
      <legend class="unseen">{words.open}</legend>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" onClick={() => send(reaction)}>
          <ReactionIcon reaction={reaction} />
          {sent.reaction === reaction && (
            <i key={sent.count}>
              <ReactionIcon reaction={reaction} />
            </i>
          )}
          <span>{words.names[reaction]}</span>
        </button>
      ))}
    </fieldset>
  );
}

const OPEN_AFTER_SENDING_MS = 2500;

/** Shows a button for the top bar. Its tray lies over the game, and a touch anywhere else puts it away. */
export function ReactionTray({ link }: { link: RoomLink }) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const timer = useRef<number | undefined>(undefined);

  function close() {
    if (whole.current?.contains(document.activeElement)) button.current?.focus();
    setOpen(false);
  }
  function closeSoon() {
    clearTimeout(timer.current);
    timer.current = setTimeout(close, OPEN_AFTER_SENDING_MS);
  }
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    listenUntil(listening.signal, window, ["keydown"], ({ key }) => key === "Escape" && close());
    listenUntil(listening.signal, window, ["pointerdown", "focusin"], ({ target }) => {
      if (!whole.current?.contains(target as Node)) setOpen(false);
    });
    return () => {
      listening.abort();
      clearTimeout(timer.current);
    };
  }, [open]);

  return (
    <div class="reaction-tray" ref={whole}>
      <button
        ref={button}
        type="button"
        class="icon-button"
        aria-label={words.open}
        title={words.open}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <ReactionIcon reaction="laugh" />
      </button>
      {open && <ReactionRow link={link} onSent={closeSoon} />}
    </div>
  );
}

export function ReactionsSwitch({ link, frame }: InRoom) {
  const { room } = frame;
  if (!isHost(frame) || (isAlone(room) && !room.tv)) return null;
  const allowed = room.reactions_allowed;
  return (
    <Check checked={allowed} onChange={() => link.send({ type: "allow_reactions", allowed: !allowed })}>
      {words.allow}
    </Check>
  );
}
