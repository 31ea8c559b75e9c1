import { useEffect, useState } from "preact/hooks";
import { cardOf } from "../games";
import { MOODS, mayReact, type Reaction } from "../reactions/kinds";
import { ReactionRow } from "../reactions/Reactions";
import { guestName } from "../robots/Builder";
import { onThisDevice, useBuilder } from "../robots/ChangeRobots";
import { recallRobot } from "../robots/ownRobot";
import { Robot } from "../robots/Robot";
import { words } from "../robots/words.en";
import type { InRoom } from "../room";
import type { PlayerView } from "../types.gen";
import { t } from "../words.en";
import { Lights } from "./Lights";

/** The robots that fit across a phone. The list of players has everyone. */
const MOST_SHOWN = 7;
const REACTING_MS = 1500;

/** Shows this device's robots among the latest to arrive. A tap on one of its own opens the builder. */
export function Party(inRoom: InRoom) {
  const { link, frame } = inRoom;
  const [builder, build] = useBuilder(inRoom);
  const [reacting, setReacting] = useState<{ reaction: Reaction }>();
  useEffect(() => {
    const timer = setTimeout(() => setReacting(undefined), REACTING_MS);
    return () => clearTimeout(timer);
  }, [reacting]);
  useGuestsRobots(inRoom);

  const own = onThisDevice(frame);
  if (!own.length) return null;
  const others = frame.room.players.filter((player) => !own.includes(player));
  const friends = others.slice(Math.max(0, others.length - (MOST_SHOWN + 1 - 2 * own.length)));
  return (
    <section class="party" aria-label={words.title()}>
      <div class="party-floor night-sky">
        <Lights swags={3} />
        <h2>{t.lobby.nextUp(cardOf(frame.room.game)?.title ?? "")}</h2>
        <Friends players={friends.filter((_, place) => place % 2).reverse()} />
        <div class="party-own">
          {own.map((player) => (
            <button
              key={player.id}
              type="button"
              aria-label={words.change(guestName(frame, player))}
              onClick={() => build(player.id)}
            >
              <Robot of={player} mood={reacting && player.id === frame.you ? MOODS[reacting.reaction] : "calm"} />
            </button>
          ))}
        </div>
        <Friends players={friends.filter((_, place) => !(place % 2))} />
        <p>{words.tapToChange}</p>
      </div>
      {mayReact(frame) && <ReactionRow link={link} onSent={(reaction) => setReacting({ reaction })} />}
      {builder}
    </section>
  );
}

function Friends({ players }: { players: PlayerView[] }) {
  return (
    <div class="party-friends">
      {players.map((player) => (
        <Robot key={player.id} of={player} mood={player.connected ? "happy" : "asleep"} />
      ))}
    </div>
  );
}

/** Gives a guest who has been on this device before the robot that they built then. */
function useGuestsRobots({ link, frame }: InRoom): void {
  const without = onThisDevice(frame).filter(({ id, robot }) => id !== frame.you && !robot);
  useEffect(() => {
    for (const { id: player, name } of without) {
      const robot = recallRobot(name);
      if (robot) link.send({ type: "set_robot", player, robot });
    }
  }, [without.length]);
}
