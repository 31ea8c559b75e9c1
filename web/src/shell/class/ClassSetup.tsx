import { type InRoom, isHost } from "../room";
import { Check } from "../ui/Check";
import { words } from "./words.en";

/** Shows the room's own host the settings for a class. */
export function ClassSetup({ link, frame }: InRoom) {
  if (!isHost(frame) || frame.room.stand_in) return null;
  const children = !!frame.room.classroom?.safeguards.picked_names;
  return (
    <details class="panel">
      <summary>{words.setup.title}</summary>
      <Check checked={children} onChange={() => link.send({ type: "set_class", children: !children })}>
        {words.setup.children}
      </Check>
    </details>
  );
}
