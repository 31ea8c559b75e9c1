import { tallied } from "../room";
import type { PlayerView, RoomView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Badges } from "../ui/Badges";
import { Button } from "../ui/Button";
import { useShortList } from "../ui/useShortList";
import { t } from "../words.en";

/** From this many players on, the tally numbers their places. */
const NUMBERED_FROM = 7;

/** Shows the evening's score. A long one is cut to the leaders and `you`. The TV has no `you`, and no button for more. */
export function Tally({ room, you }: { room: RoomView; you?: string | null }) {
  const players = tallied(room);
  const guessing = players.some((player) => player.guessed);
  const numbered = players.length >= NUMBERED_FROM && players.some((player) => player.points);
  const { shown, showAll } = useShortList(players, ({ device }) => !!you && device === you);
  const placeOf = (player: PlayerView) => players.findIndex(({ points }) => points === player.points) + 1;
  if (!players.length) return null;
  return (
    <section class="panel tally-panel">
      <h2>{t.end.tally}</h2>
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">{t.end.player}</th>
            <th scope="col">{t.end.won}</th>
            <th scope="col">{t.end.played}</th>
            {guessing && <th scope="col">{t.end.points}</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map((player) => (
            <tr key={player.id} class={numbered && player.id === you ? "mine" : ""}>
              <th scope="row">
                {numbered && <span class="place">{player.points > 0 && placeOf(player)}</span>}
                <Avatar of={player} /> <bdi>{player.name}</bdi>
              </th>
              <td>{player.won}</td>
              <td>{player.played}</td>
              {guessing && <td>{player.points}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {showAll && you === undefined && <p class="hint">{t.end.andMore(players.length - shown.length)}</p>}
      {showAll && you !== undefined && (
        <Button kind="quiet" onClick={showAll}>
          {t.end.showAll(players.length)}
        </Button>
      )}
      {guessing && <p class="hint">{t.end.pointsHint}</p>}
      {shown
        .filter((player) => player.badges.length)
        .map((player) => (
          <p key={player.id}>
            <bdi>{player.name}</bdi> <Badges of={player.badges} />
          </p>
        ))}
    </section>
  );
}
