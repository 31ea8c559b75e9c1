import { root } from "../route";
import { Icon } from "../ui/Icon";
import { t } from "../words.en";

export function OpenTv({ code }: { code: string }) {
  return (
    <a class="button plain" href={`${root}r/${code}/table`} target="_blank" rel="noreferrer">
      <Icon name="tv" /> {t.lobby.openTable}
    </a>
  );
}
