import { INVESTIGATOR, SUSPECT } from "../lookup";
import { Person } from "../parts/Person";
import type { Playing, Scene } from "../types";
import { DebateBoard } from "./Debate";
import { NightBoard } from "./Night";
import { RoomsBoard } from "./Roombas";

/** Shows who is where, as anyone in the room could see it. */
export function Board({ playing, ...props }: Scene & { playing?: Playing }) {
  const { stage } = props.view;
  if (stage.type === "calibration-night") return <NightBoard {...props} stage={stage} />;
  if (stage.type === "great-debate") return <DebateBoard {...props} stage={stage} />;
  if (stage.type === "two-roombas") return <RoomsBoard {...props} stage={stage} {...(playing && { playing })} />;
  return (
    <div class="ic-people">
      <Person {...props} seat={INVESTIGATOR} />
      <Person {...props} seat={SUSPECT}>
        {stage.name && (
          <p class="hint">
            “<bdi>{stage.name}</bdi>”
          </p>
        )}
      </Person>
    </div>
  );
}
