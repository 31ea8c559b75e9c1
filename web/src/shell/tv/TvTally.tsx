import type { PlayerView } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { FittedName } from "../ui/FittedName";
import { t } from "../words.en";
import { CardGrid } from "./CardGrid";
import { words } from "./words.en";

export const MOST_IN_A_ROW = 6;
/** In a longer row than this, a name of two words takes two lines. */
const MOST_WITH_ROOM = 4;

function Score({ player, leader }: { player: PlayerView; leader: PlayerView | undefined }) {
  const leads = player.points > 0 && player.points === leader?.points;
  return (
    <li class={`tv-score ${leads ? "leads" : ""}`}>
      <Avatar of={player} mood={leads ? "happy" : "calm"} />
      <FittedName name={player.name} />
      <strong>{player.points}</strong>
    </li>
  );
}

export function TallyRow({ players }: { players: PlayerView[] }) {
  return (
    <section class={`tv-tally ${players.length > MOST_WITH_ROOM ? "full" : ""}`}>
      <h2>{words.points}</h2>
      <ul>
        {players.map((player) => (
          <Score key={player.id} player={player} leader={players[0]} />
        ))}
      </ul>
    </section>
  );
}

export function TallyPage({ players, everyone }: { players: PlayerView[]; everyone: PlayerView[] }) {
  return (
    <>
      <h2 class="tv-heading">
        {t.end.tally} <small>{t.end.pointsHint}</small>
      </h2>
      <CardGrid card={{ width: 11.5, height: 2.4 }}>
        {players.map((player) => (
          <Score key={player.id} player={player} leader={everyone[0]} />
        ))}
      </CardGrid>
    </>
  );
}
