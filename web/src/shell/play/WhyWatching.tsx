import type { ComponentChildren } from "preact";
import { people } from "../people.en";
import { type InRoom, playerOf } from "../room";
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
  if (me.sat_out) {
    return (
      <Banner text={people.satOut[me.sat_out]}>
        <Button onClick={() => link.send({ type: "watch", player: me.id, watching: false })}>
          {room.phase === "lobby" ? people.play : people.playNext}
        </Button>
      </Banner>
    );
  }
  if (playing) return <Banner text={people.startedWithout}>{children}</Banner>;
  return room.phase === "lobby" && !frame.seats.length ? <Banner text={people.seatsFull(room.seats.length)} /> : null;
}
