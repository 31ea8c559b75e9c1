import type { RoomView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Badges } from "../ui/Badges";
import { t } from "../words.en";

export function Tally({ room }: { room: RoomView }) {
  const players = room.players.filter((player) => player.played || player.guessed);
  players.sort((a, b) => b.points - a.points);
  const guessing = players.some((player) => player.guessed);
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
          {players.map((player) => (
            <tr key={player.id}>
              <th scope="row">
                <Avatar name={player.name} bot={player.bot} /> <bdi>{player.name}</bdi>
              </th>
              <td>{player.won}</td>
              <td>{player.played}</td>
              {guessing && <td>{player.points}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {guessing && <p class="hint">{t.end.pointsHint}</p>}
      {players
        .filter((player) => player.badges.length)
        .map((player) => (
          <p key={player.id}>
            <bdi>{player.name}</bdi> <Badges of={player.badges} />
          </p>
        ))}
    </section>
  );
}
