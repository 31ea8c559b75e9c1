import { recall } from "../preferences";
import { go } from "../route";
import type { RoomView } from "../types.gen";
import { Button } from "../ui/Button";
import { t } from "../words.en";

/** Shows the way back to the editor during the test play of a drawing. */
export function BackToEditor({ room }: { room: RoomView }) {
  const [tested, from] = (recall("testing") ?? "").split(" ");
  if (tested !== room.code || !room.packs.length) return null;
  return (
    <div class="banner">
      <p>{t.packs.testing}</p>
      <Button onClick={() => go(`edit/${room.game}${from ? `?room=${from}` : ""}`)}>{t.packs.toEditor}</Button>
    </div>
  );
}
