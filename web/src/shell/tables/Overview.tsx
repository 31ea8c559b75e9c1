import { DownloadResults } from "../class/DownloadResults";
import { HostDesk } from "../class/HostDesk";
import { Tally } from "../end/Tally";
import { eveningOf } from "../evening/eveningOf";
import { BetweenRounds } from "../evening/parts";
import { type InRoom, isHost } from "../room";
import { stillPlaying } from "./grouping";
import { RoundDock } from "./RoundDock";
import { ContestWinner, StandingsPanel } from "./Standings";

/** Shows all the tables, to someone who is shown no one table's game. */
export function Overview(props: InRoom) {
  const { frame } = props;
  const evening = eveningOf(frame.room);
  const results = (
    <div class="scroller">
      <div class="columns">
        <div>
          <ContestWinner frame={frame} />
          <DownloadResults {...props} />
          <StandingsPanel {...props} />
        </div>
        <div>{!evening && <Tally room={frame.room} you={frame.you} />}</div>
      </div>
    </div>
  );
  if (evening && !stillPlaying(frame.room)) {
    return (
      <BetweenRounds {...props} evening={evening}>
        {results}
      </BetweenRounds>
    );
  }
  return (
    <>
      {isHost(frame) && frame.room.phase === "playing" ? <HostDesk {...props} /> : results}
      <RoundDock {...props} />
    </>
  );
}
