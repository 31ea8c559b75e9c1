import { HostDesk } from "../class/HostDesk";
import { Tally } from "../end/Tally";
import { type InRoom, isHost } from "../room";
import { RoundDock } from "./RoundDock";
import { ContestWinner, StandingsPanel } from "./Standings";

/** Shows all the tables, to someone who is shown no one table's game. */
export function Overview(props: InRoom) {
  const { frame } = props;
  return (
    <>
      {isHost(frame) && frame.room.phase === "playing" ? (
        <HostDesk {...props} />
      ) : (
        <div class="scroller">
          <div class="columns">
            <div>
              <ContestWinner frame={frame} />
              <StandingsPanel {...props} />
            </div>
            <div>
              <Tally room={frame.room} you={frame.you} />
            </div>
          </div>
        </div>
      )}
      <RoundDock {...props} />
    </>
  );
}
