import type { RoomView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { t } from "../words.en";

export function Tally({ room }: { room: RoomView }) {
  const players = room.players.filter((player) => player.played).sort((a, b) => b.won - a.won);
  if (!players.length) return null;
  return (
    <section class="panel">
      <h2>{t.end.tally}</h2>
      <table class="tally">
        <thead>
          <tr>
            <th scope="col">{t.end.player}</th>
            <th scope="col">{t.end.won}</th>
            <th scope="col">{t.end.played}</th>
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
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
