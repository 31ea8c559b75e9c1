import { Tally } from "../end/Tally";
import type { RoomView } from "../types.gen";
import { t } from "../words.en";
import { FitToScreen } from "./FitToScreen";
import { usePages } from "./usePages";

const MOST_IN_FULL = 6;
const ROWS_A_PAGE = 8;

/** Shows the tally. A long one has only names and points, a page at a time, so that it can stay large. */
export function TvTally({ room }: { room: RoomView }) {
  const players = room.players.filter((player) => player.played || player.guessed).sort((a, b) => b.points - a.points);
  const { shown, label } = usePages(players, ROWS_A_PAGE);
  return (
    <FitToScreen>
      {players.length <= MOST_IN_FULL ? (
        <Tally room={room} />
      ) : (
        <section class="panel tv-tally">
          <h2>{t.end.tally}</h2>
          <p class="hint">
            <span>{label}</span> <span>{t.end.points}</span>
          </p>
          {shown.map((player) => (
            <p key={player.id}>
              <bdi>{player.name}</bdi> <strong>{player.points}</strong>
            </p>
          ))}
        </section>
      )}
    </FitToScreen>
  );
}
