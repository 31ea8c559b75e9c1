import { useState } from "preact/hooks";
import { Choice } from "../../../shell/ui/Choice";
import { TextForm } from "../../../shell/ui/TextForm";
import { can } from "../lookup";
import type { Action, Channel, Playing } from "../types";
import { w } from "../words.en";

/** Sends a typed line. It counts as the Final Question, or as a turn, if the game is waiting for one. */
export function speak(props: Playing, text: string, channel: Channel | null = null): Promise<boolean> {
  let action: Action = { type: "say", text, channel };
  if (can(props, "final_question")) action = { type: "final_question", text };
  if (can(props, "finish") && props.view.step === "conversation") action = { type: "finish", text };
  return props.act(action);
}

/** Shows the field for typing a line, also while its owner may not speak, so that they can get the next one ready. */
export function Composer(props: Playing) {
  const { channels } = props.view;
  const [wanted, setWanted] = useState<Channel | null>(null);
  const channel = wanted ?? channels[0] ?? null;
  // A word meant for one Investigator must not be said aloud because they have just walked out.
  const shown = wanted && !channels.includes(wanted) ? [...channels, wanted] : channels;
  return (
    <div class="ic-composer">
      {shown.length > 1 && (
        <Choice
          legend={w.sayTo}
          value={channel}
          choices={shown.map((value) => ({ value, label: w.channels[value] }))}
          onChange={(value) => setWanted(value === channels[0] ? null : value)}
        />
      )}
      <TextForm
        kind="chat"
        label={w.yourLine}
        placeholder={channels.length ? w.typeHere : w.noFloor}
        button={w.send}
        onSubmit={(text) => speak(props, text, channel)}
      />
    </div>
  );
}
