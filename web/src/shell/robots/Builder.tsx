import { useEffect, useRef, useState } from "preact/hooks";
import { picksNames } from "../class/NamePicker";
import type { InRoom } from "../room";
import type { PlayerView, StateFrame } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";
import { rememberRobot } from "./ownRobot";
import { lookOf, PART_NAMES, PARTS, type Part, randomRobot, robotOf, written } from "./parts";
import { Robot } from "./Robot";
import { words } from "./words.en";

/** The room sees a change once the tapping pauses for this long, since the server stores each one. */
const PAUSE_MS = 600;

/** Returns the name of someone who is a guest on this device, and nothing for its owner. */
export function guestName(frame: StateFrame, player: PlayerView): string | undefined {
  return player.id === frame.you ? undefined : player.name;
}

/** Lets someone on this device build their robot. Every change is kept, however the sheet is closed. */
export function Builder({ link, frame, player, onClose }: InRoom & { player: PlayerView; onClose(): void }) {
  const [robot, setRobot] = useState(robotOf(player));
  const [part, setPart] = useState<Part>("colour");
  const guest = guestName(frame, player);
  const unsent = useRef<{ robot: string; timer: number } | undefined>(undefined);

  function send() {
    if (!unsent.current) return;
    clearTimeout(unsent.current.timer);
    link.send({ type: "set_robot", player: player.id, robot: unsent.current.robot });
    unsent.current = undefined;
  }
  useEffect(() => send, []);

  function change(to: string) {
    setRobot(to);
    // In a class, a picked name is another child's next time.
    if (!guest || !picksNames(frame)) rememberRobot(to, guest);
    clearTimeout(unsent.current?.timer);
    unsent.current = { robot: to, timer: setTimeout(send, PAUSE_MS) };
  }

  const footer = (
    <div class="buttons">
      <Button onClick={() => change(randomRobot())}>{words.random}</Button>
      <Button kind="primary" onClick={onClose}>
        {t.done}
      </Button>
    </div>
  );
  return (
    <Sheet title={words.title(guest)} onClose={onClose} footer={footer}>
      <div class="builder">
        <div class="builder-stand night-sky">
          <Robot key={robot} of={{ name: player.name, robot }} />
        </div>
        <Choice
          legend={words.part}
          value={part}
          choices={PART_NAMES.map((value) => ({ value, label: words.parts[value] }))}
          onChange={setPart}
        />
        <Parts key={part} part={part} robot={robot} onChange={change} />
      </div>
    </Sheet>
  );
}

/** Shows the robot's head with each choice for one part. */
function Parts({ part, robot, onChange }: { part: Part; robot: string; onChange(robot: string): void }) {
  const look = lookOf(robot);
  const names: Record<string, string> = words.choices[part];
  return (
    <fieldset class="builder-parts" style={{ "--columns": PARTS[part].length / 2 }}>
      <legend class="unseen">{words.parts[part]}</legend>
      {PARTS[part].map((choice) => {
        const changed = written({ ...look, [part]: choice });
        return (
          <label key={choice}>
            <input
              type="radio"
              name="robot-part"
              aria-label={names[choice]}
              checked={look[part] === choice}
              onChange={() => onChange(changed)}
            />
            <span>
              <Avatar of={{ name: "", robot: changed }} />
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
