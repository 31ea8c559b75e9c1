import { dealPath } from "../home/SharedDeal";
import { linkTo, useReach } from "../lobby/address";
import type { InRoom } from "../room";
import { CopyLink } from "../ui/CopyLink";
import { t } from "../words.en";

export function ShareDeal({ frame: { room, view }, game }: InRoom) {
  const reach = useReach(room);
  if (!game.dealOf || !view) return null;
  return (
    <details class="share-deal">
      <summary>{t.sharedDeal.send}</summary>
      <p class="hint">{t.sharedDeal.sendHint}</p>
      <CopyLink
        url={linkTo(
          reach,
          dealPath({ game: room.game, options: room.options, deal: game.dealOf(view), seats: room.seats.length }),
        )}
      />
    </details>
  );
}
