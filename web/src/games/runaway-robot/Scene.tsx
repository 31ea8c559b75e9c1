import { Board } from "./Board";
import { Rows, Spare } from "./Rows";
import { Status } from "./Status";
import type { Scene as SceneProps } from "./types";
import { w } from "./words.en";

export function Scene(props: SceneProps) {
  const { view, reference } = props;
  if (view.phase === "over") {
    return (
      <div class="rr-scene">
        <h2>{w.status.over}</h2>
        <Rows {...props} />
      </div>
    );
  }
  return (
    <div class="rr-scene">
      <Status {...props} />
      <Rows {...props} />
      <Spare reference={reference} label={w.rows.held} numbers={view.hand} />
      <Board {...props} />
    </div>
  );
}
