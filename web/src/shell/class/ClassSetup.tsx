import { useState } from "preact/hooks";
import { type InRoom, playerOf } from "../room";
import { Check } from "../ui/Check";
import { DownloadResults } from "./DownloadResults";
import { Names } from "./Names";
import { isOwnHost } from "./realNames";
import { words } from "./words.en";

const PARTS = ["chat_off", "picked_names", "school_wording", "childrens_games_only"] as const;

/** Shows the room's own host the settings for a class. They come first if the host takes no seat, and else are folded away. */
export function ClassSetup(props: InRoom) {
  const { frame } = props;
  const [teaching] = useState(frame.room.phase === "lobby" && !!playerOf(frame.room, frame.you)?.watching);
  const [open, setOpen] = useState(teaching);
  if (!isOwnHost(frame)) return null;
  return (
    <details
      class={`panel class-setup ${teaching ? "first" : ""}`}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {words.setup.title} {!open && isForChildren(props) && <span class="pill">{words.setup.on}</span>}
      </summary>
      {open && (
        <>
          <Safeguards {...props} />
          <div class="buttons">
            <Names {...props} />
            <DownloadResults {...props} />
          </div>
        </>
      )}
    </details>
  );
}

function isForChildren({ frame }: InRoom): boolean {
  return PARTS.some((part) => frame.room.classroom?.safeguards[part]);
}

function Safeguards(props: InRoom) {
  const { link, frame } = props;
  const set = frame.room.classroom?.safeguards ?? {};
  const children = isForChildren(props);
  return (
    <div class="safeguards">
      <Check checked={children} onChange={() => link.send({ type: "set_class", children: !children })}>
        <strong>{words.setup.children}</strong> {!children && <small>{words.setup.childrenHint}</small>}
      </Check>
      {children && (
        <div>
          {PARTS.map((part) => (
            <Check
              key={part}
              checked={!!set[part]}
              onChange={() => link.send({ type: "set_class", [part]: !set[part] })}
            >
              {words.setup.parts[part][0]} <small>{words.setup.parts[part][1]}</small>
            </Check>
          ))}
        </div>
      )}
      <Check
        checked={!!set.code_hidden}
        onChange={() => link.send({ type: "set_class", code_hidden: !set.code_hidden })}
      >
        {words.setup.hideCode}
      </Check>
    </div>
  );
}
