import { toType, useServerAddress } from "../address";
import { root } from "../route";
import type { RoomView } from "../types.gen";
import { Icon } from "../ui/Icon";
import { t } from "../words.en";

export function TvAddress({ room }: { room: RoomView }) {
  const { nearby } = useServerAddress(room);
  if (!nearby) return null;
  return (
    <p class="hint tv-address">
      {t.invite.onTv} <strong translate={false}>{toType(`${nearby}/tv`)}</strong>
    </p>
  );
}

export function OpenTv({ code }: { code: string }) {
  return (
    <a class="button plain" href={`${root}r/${code}/table`} target="_blank" rel="noreferrer">
      <Icon name="tv" /> {t.lobby.openTable}
    </a>
  );
}
