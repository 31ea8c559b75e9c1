import { useState } from "preact/hooks";
import { Choice } from "../../../shell/ui/Choice";
import { IconButton } from "../../../shell/ui/Icon";
import { TextForm } from "../../../shell/ui/TextForm";
import { can } from "../lookup";
import { hasQuestionToAsk, isTalking, wantsWords } from "../talking";
import type { Action, Channel, Playing } from "../types";
import { w } from "../words.en";

/** Sends a typed line. It counts as the Final Question, or as a turn, if the game is waiting for one. */
export function speak(props: Playing, text: string, channel: Channel | null = null): Promise<boolean> {
  let action: Action = { type: "say", text, channel };
  if (can(props, "final_question")) action = { type: "final_question", text };
  if (can(props, "finish") && props.view.step === "conversation") action = { type: "finish", text };
  return props.act(action);
}

export function mayType(props: Playing): boolean {
  const { view } = props;
  if (view.talk !== "text" || view.seat === null || view.step === "verdict") return false;
  return (
    (isTalking(view) || wantsWords(view)) && (view.channels.length > 0 || !!view.own || can(props, "final_question"))
  );
}

function invitation(props: Playing): string {
  if (can(props, "final_question")) return w.askLast;
  if (!props.view.channels.length) return w.noFloor;
  return hasQuestionToAsk(props) ? w.askAnything : w.typeHere;
}

function putKeyboardAway(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export interface Folding {
  /** Whether the dock's buttons are put away, to leave room above the keyboard. */
  folded: boolean;
  onFold(folded: boolean): void;
}

/** Shows the field for typing a line, also while its owner may not speak, so that they can get the next one ready. */
export function Composer({ folded, onFold, ...props }: Playing & Folding) {
  const { channels } = props.view;
  const [wanted, setWanted] = useState<Channel | null>(null);
  const channel = wanted ?? channels[0] ?? null;
  // A word meant for one Investigator must not be said aloud because they have just walked out.
  const shown = wanted && !channels.includes(wanted) ? [...channels, wanted] : channels;
  function unfold() {
    putKeyboardAway();
    onFold(false);
  }
  async function send(text: string) {
    const sent = await speak(props, text, channel);
    // The button that ends a last word must not stay out of sight.
    if (sent && folded && ["final_answer", "final_statement"].includes(props.view.step)) unfold();
    return sent;
  }
  return (
    <div
      class={`ic-composer ${channels.length || can(props, "final_question") ? "open" : ""}`}
      onFocusCapture={({ target }) => target instanceof HTMLInputElement && onFold(true)}
    >
      {shown.length > 1 && (
        <Choice
          legend={w.sayTo}
          value={channel}
          choices={shown.map((value) => ({ value, label: w.channels[value] }))}
          onChange={(value) => setWanted(value === channels[0] ? null : value)}
        />
      )}
      {folded && <IconButton icon="more" label={w.showButtons} onClick={unfold} />}
      <TextForm kind="chat" label={w.yourLine} placeholder={invitation(props)} button={w.send} onSubmit={send} />
    </div>
  );
}
