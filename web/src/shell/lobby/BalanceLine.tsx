import type { InRoom } from "../room";
import { t } from "../words.en";

export function BalanceLine({ frame: { room }, game }: InRoom) {
  const { balance } = room;
  if (!balance || room.fixed_deal) return null;
  const line = game.balanceLine?.(balance.sides as Record<string, number | undefined>, room.options);
  return line ? (
    <p class="balance" role="status">
      <strong>{line.verdict}</strong> {line.figure}{" "}
      <small>{t.lobby.measured(balance.games, balance.players, balance.exact)}</small>
    </p>
  ) : null;
}
