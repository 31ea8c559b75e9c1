import { Robot } from "../robots/Robot";
import { type InRoom, playerOf } from "../room";
import { picksNames } from "./NamePicker";
import { words } from "./words.en";

/** Hides a child's game while the teacher has paused it. A game in real time may have a button that can't wait. */
export function PauseCover({ frame, game }: InRoom) {
  const me = playerOf(frame.room, frame.you);
  if (!frame.room.paused || !picksNames(frame) || game.realTime || !me) return null;
  return (
    <div class="pass-cover pause-cover">
      <Robot of={me} mood="asleep" />
      <h2>{words.paused}</h2>
      <p>{words.lookUp}</p>
    </div>
  );
}
