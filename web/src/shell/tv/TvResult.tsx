import { eveningOf } from "../evening/eveningOf";
import { TvBetweenRounds } from "../evening/parts";
import { type InRoom, predictionsOf, sceneOf, tallied } from "../room";
import { FitToScreen } from "./FitToScreen";
import { Overview } from "./Overview";
import { MOST_IN_A_ROW, TallyPage, TallyRow } from "./TvTally";
import { usePages } from "./usePages";

const MOST_ON_A_PAGE = 36;

type ResultProps = InRoom & { onFollow: ((table: number) => void) | undefined };

/** Shows how a match or a round ended, and then where that leaves everyone. */
export function TvResult(props: ResultProps) {
  const evening = eveningOf(props.frame.room);
  if (!evening) return <WithTally {...props} />;
  return (
    <TvBetweenRounds {...props} evening={evening}>
      {props.frame.view === null ? <Overview {...props} /> : <Match {...props} />}
    </TvBetweenRounds>
  );
}

/** A short tally stands under the result, and a long one takes turns with it. */
function WithTally(props: ResultProps) {
  const { room, view, following } = props.frame;
  const players = following === null || room.tables.length < 2 ? tallied(room) : [];
  const count = players.length > MOST_IN_A_ROW ? Math.ceil(players.length / MOST_ON_A_PAGE) : 0;
  const size = Math.ceil(players.length / (count || 1));
  const pages = Array.from({ length: count }, (_, page) => players.slice(page * size, (page + 1) * size));
  const [page] = usePages([undefined, ...pages], 1).shown;
  if (page) return <TallyPage players={page} everyone={players} />;
  return (
    <>
      {view === null ? <Overview {...props} /> : <Match {...props} />}
      {!count && players.length > 0 && <TallyRow players={players} />}
    </>
  );
}

function Match(inRoom: InRoom) {
  const { frame, game } = inRoom;
  if (!frame.outcome) return null;
  const ended = { ...sceneOf(inRoom), outcome: frame.outcome, predictions: predictionsOf(frame) };
  return game.StageResult ? (
    <div class="tv-stage">
      <game.StageResult {...ended} />
    </div>
  ) : (
    <FitToScreen>
      <game.Result {...ended} />
      <game.Scene {...ended} />
    </FitToScreen>
  );
}
