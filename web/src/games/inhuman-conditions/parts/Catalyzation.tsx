import { Button } from "../../../shell/ui/Button";
import { can, offered } from "../lookup";
import { MazeTask } from "../steps/MazeTask";
import { isTalking } from "../talking";
import type { Playing } from "../types";
import type { Catalyzation } from "../types.gen";
import { w } from "../words.en";
import { Drawer } from "./Drawer";

const MINUTES = [0, 1, 2, 3, 4];

export function LetterRow({ record }: { record: Catalyzation }) {
  return (
    <ol class="ic-letters" aria-label={w.catalyzation.title}>
      {MINUTES.map((index) => {
        const [minute, expected] = [record.minutes[index], record.expected?.[index]];
        return (
          <li key={index} class={`${minute?.struck ? "struck" : ""} ${index === record.minute ? "now" : ""}`}>
            <b translate={false}>{minute ? (minute.letter ?? "–") : "·"}</b>
            <small>{minute?.struck ? w.catalyzation.struck : expected && w.catalyzation.expected(expected)}</small>
          </li>
        );
      })}
    </ol>
  );
}

export function GiveLetter(props: Playing) {
  const { stage } = props.view;
  const record = stage.type === "interview" && isTalking(props.view) && stage.catalyzation;
  if (!record || !can(props, "letters")) return null;
  return (
    <Drawer label={w.catalyzation.due} kind="primary">
      {() => (
        <MazeTask {...props} question={w.catalyzation.question(record.start ?? "", record.minute + 1)} tried={[]} />
      )}
    </Drawer>
  );
}

export function CatalyzationBar({ record, ...props }: Playing & { record: Catalyzation }) {
  const sanctions = [...offered(props, "strike"), ...offered(props, "recycle")];
  return (
    <div class={`ic-catalyzation ${props.view.own ? "own" : ""}`}>
      <LetterRow record={record} />
      {props.view.talk === "voice" && <GiveLetter {...props} />}
      {sanctions.map((action) => (
        <Button key={action.type} kind="danger" onClick={() => props.act(action)}>
          {w.catalyzation[action.type]}
        </Button>
      ))}
    </div>
  );
}
