import { useEffect, useState } from "preact/hooks";
import { people } from "../people.en";
import { type InRoom, isHost, playerOf } from "../room";
import type { PlayerView, StateFrame } from "../types.gen";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";

const UNDO_SHOWN_MS = 20_000;

export function newcomerToAskAbout(frame: StateFrame): PlayerView | undefined {
  return frame.room.players.find((each) => each.might_be.length && (isHost(frame) || each.id === frame.you));
}

/** Asks whether a newcomer is someone who was here before. After a Yes, it offers to undo that. */
export function WhoIsIt({ link, frame }: InRoom) {
  const { room, you } = frame;
  const host = isHost(frame);
  const [reunited, setReunited] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setReunited(undefined), UNDO_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reunited]);

  const newcomer = newcomerToAskAbout(frame);
  const player = playerOf(room, newcomer?.might_be[0]);
  if (newcomer && player) {
    const pair = { player: player.id, newcomer: newcomer.id };
    const mine = newcomer.id === you;
    const ownQuestion = host ? people.isItYouHost : people.isItYou;
    const reunite = async () => (await link.send({ type: "reunite", ...pair })) && setReunited(player.id);
    return (
      <Banner text={mine ? ownQuestion(player.name) : people.isItThem(newcomer.name, player.name)} asking={host}>
        <Button onClick={() => link.send({ type: "tell_apart", ...pair })}>{mine ? people.notMe : people.no}</Button>
        {host && <Button onClick={reunite}>{mine ? people.itsMe : people.yes}</Button>}
      </Banner>
    );
  }
  const back = playerOf(room, reunited);
  if (!host || !back?.joined_as) return null;
  return (
    <Banner text={people.reunited(back.name)}>
      <Button onClick={() => link.send({ type: "separate", player: back.id })}>{people.undo}</Button>
      <Button onClick={() => setReunited(undefined)}>{people.fine}</Button>
    </Banner>
  );
}
