import { linkTo, useServerAddress } from "../address";
import { dealPath } from "../home/SharedDeal";
import { getJson, messageOf } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import type { InRoom } from "../room";
import type { RoomView, SentPack } from "../types.gen";
import { CopyLink } from "../ui/CopyLink";
import { t } from "../words.en";

export function ShareDeal({ frame: { room, view }, game }: InRoom) {
  if (!game.dealOf || !view) return null;
  return (
    <details class="share-deal">
      <summary>{t.sharedDeal.send}</summary>
      <p class="hint">{t.sharedDeal.sendHint}</p>
      <DealLink room={room} deal={game.dealOf(view)} />
    </details>
  );
}

/**
 * Shows a link to this deal. The friend's room has none of this one's packs, so the link holds whatever cards the deal
 * needs from them.
 */
function DealLink({ room, deal }: { room: RoomView; deal: unknown }) {
  const { code, game, options } = room;
  const reach = useServerAddress(room);
  const { value: packs, error } = useLoaded(JSON.stringify([options, room.packs]), async () =>
    room.packs.length ? getJson<SentPack[]>(`api/rooms/${code}/deal-packs`) : [],
  );
  if (!packs) return <p role="status">{error ? messageOf(error) : t.loading}</p>;
  const [pack] = packs;
  const shared = { game, options, deal, seats: room.seats.length, ...(pack && { pack, title: pack.name }) };
  return <CopyLink url={linkTo(reach, dealPath(shared))} />;
}
