import { Avatar } from "../../../../shell/ui/Avatar";
import { FittedName } from "../../../../shell/ui/FittedName";
import { teams } from "../../words.en";
import { Ball, Face, OfficerHead } from "../art/Figure";
import { friendIn, maskName, ranked } from "../lookup";
import type { PartyScene, Player } from "../types";
import { w as main } from "../words.en";
import { w } from "./words.en";

function Balls({ view, player }: Pick<PartyScene, "view"> & { player: Player }) {
  return (
    <span>
      {Array.from({ length: player.balls }, (_, ball) => (
        <Ball key={ball} school={view.board.options.school} />
      ))}
    </span>
  );
}

export function Scores({ view, seats }: PartyScene) {
  const few = view.players.length <= 7;
  return (
    <ol class={`up-roster ${few ? "few" : ""}`}>
      {ranked(view).map(({ seat, ...player }) => (
        <li key={seat}>
          <Avatar of={friendIn(seats, seat)} />
          {few ? <FittedName name={friendIn(seats, seat).name} /> : <bdi>{friendIn(seats, seat).name}</bdi>}
          <Balls view={view} player={player} />
          <strong key={player.points}>{main.score(player.points)}</strong>
        </li>
      ))}
    </ol>
  );
}

/** Shows each Officer with their balls and the piece that their torch follows, and then who is in hiding. */
export function Sides({ view, seats }: PartyScene) {
  const { players, torches, pieces, board, beat } = view;
  const few = players.length <= 6 ? "few" : "";
  return (
    <>
      <h3>{w.officers}</h3>
      <ul class={`up-roster ${few}`}>
        {torches.map(({ seat, piece }) => {
          const [player, followed] = [players[seat], pieces[piece ?? -1]];
          return (
            <li key={seat} class="up-officer">
              <OfficerHead of={friendIn(seats, seat)} />
              <bdi>{friendIn(seats, seat).name}</bdi>
              {player && <Balls view={view} player={player} />}
              {few && followed && <small>{w.follows(maskName(followed))}</small>}
              <strong>{followed && <Face look={followed.look} />}</strong>
            </li>
          );
        })}
      </ul>
      <h3>{w.assassins(board.options)}</h3>
      <ul class={`up-roster ${few}`}>
        {players.map(
          ({ role, team, back_on }, seat) =>
            role === "assassin" && (
              <li key={seat} class={back_on === null ? "" : "out"}>
                <Avatar of={friendIn(seats, seat)} mood={back_on === null ? "calm" : "sad"} />
                <bdi>{friendIn(seats, seat).name}</bdi>
                <small>{back_on === null ? (team ? teams[team] : w.hidden) : w.backIn(back_on - beat + 1)}</small>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
