import { useState } from "preact/hooks";
import { hostsWithoutPlaying, type InRoom } from "../room";
import { Check } from "../ui/Check";
import { DownloadResults } from "./DownloadResults";
import { Names } from "./Names";
import { isOwnHost } from "./realNames";
import { words } from "./words.en";

const PARTS = ["chat_off", "picked_names", "school_wording", "childrens_games_only"] as const;

/**
 * Shows the room's own host the settings for a class. They come first if the host takes no seat, and are then open
 * unless the room came set up for children. Once touched, they stay as they were left.
 */
export function ClassSetup(props: InRoom) {
  const { frame } = props;
  const [teaching] = useState(frame.room.phase === "lobby" && hostsWithoutPlaying(frame));
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? (teaching && !isForChildren(props));
  if (!isOwnHost(frame)) return null;
  return (
    <details
      class={`panel class-setup ${teaching ? "first" : ""}`}
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(!open)}
      onChange={() => setChosen(true)}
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
