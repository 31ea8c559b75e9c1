import type { ComponentChildren } from "preact";
import { people } from "../people.en";
import { type InRoom, isHost, playerOf } from "../room";
import { hasTables, proposal } from "../tables/grouping";
import { tables } from "../tables/words.en";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";

/** Tells someone who has joined why they have no seat. `children` are shown where they have nothing to do but wait. */
export function WhyWatching({ link, frame, children }: InRoom & { children?: ComponentChildren }) {
  const { room } = frame;
  const me = playerOf(room, frame.you);
  const playing = room.phase === "playing";
  if (!me || (playing && frame.seats.length)) return null;
  const minded = playing && room.seats.find((seat) => seat.handed && seat.owners.includes(me.id));
  if (minded) {
    return (
      <Banner text={people.minded(playerOf(room, minded.players[0])?.name)}>
        <Button onClick={() => link.send({ type: "reclaim" })}>{people.takeBack}</Button>
      </Banner>
    );
  }
  // A host who sits out a room of tables is running it, and needs no reminder.
  if (me.sat_out && isHost(frame) && (hasTables(room) || proposal(room))) return null;
  if (me.sat_out) {
    return (
      <Banner text={me.sat_out === "chose" && isHost(frame) ? people.running : people.satOut[me.sat_out]}>
        <Button onClick={() => link.send({ type: "watch", player: me.id, watching: false })}>
          {room.phase === "lobby" ? people.play : people.playNext}
        </Button>
      </Banner>
    );
  }
  if (hasTables(room)) {
    if (frame.table !== null || frame.following !== null || me.watching) return null;
    return <Banner text={room.phase === "lobby" ? tables.oddOneOut : tables.seatNextRound} />;
  }
  if (playing) return <Banner text={people.startedWithout}>{children}</Banner>;
  const leftOut = room.phase === "lobby" && !frame.seats.length && !proposal(room);
  return leftOut ? <Banner text={people.seatsFull(room.seats.length)} /> : null;
}
