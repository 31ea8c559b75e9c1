import type { InRoom } from "../room";
import { proposal } from "../tables/grouping";
import { t } from "../words.en";

/** Says how hard or how fair the chosen options are. The figures behind that are a touch away. */
export function BalanceLine({ frame: { room }, game }: InRoom) {
  const { balance } = room;
  if (!balance || room.fixed_deal || proposal(room)) return null;
  const line = game.balanceLine?.(balance.sides as Record<string, number | undefined>, room.options, balance.exact);
  if (!line) return null;
  return (
    <details class="balance">
      <summary>
        <strong aria-live="polite">{line.verdict}</strong> <span>{t.lobby.saysWho}</span>
      </summary>
      <p>
        {line.figure} <small>{t.lobby.measured(balance.games, balance.players, balance.exact)}</small>
      </p>
    </details>
  );
}
