import type { PackView } from "../types.gen";
import { t } from "../words.en";
import { IconButton } from "./Icon";

export function PackList({ packs, onRemove }: { packs: PackView[]; onRemove?: ((name: string) => void) | undefined }) {
  if (!packs.length) return null;
  return (
    <ul class="players">
      {packs.map(({ name, summary, replace }) => (
        <li key={name}>
          <div>
            <bdi>{name}</bdi>
            <p class="hint">{t.packs.about(summary, replace)}</p>
          </div>
          {onRemove && <IconButton icon="close" label={t.packs.remove(name)} onClick={() => onRemove(name)} />}
        </li>
      ))}
    </ul>
  );
}
