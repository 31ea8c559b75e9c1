import { useState } from "preact/hooks";
import { type InRoom, seatsOf } from "../room";
import { hasTables, shownTable } from "../tables/grouping";
import { TableBadge } from "../tables/TableBadge";
import type { HandSeat } from "../types.gen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { t } from "../words.en";

/** Shows the host's ways round a lost phone or an idle player. Everyone is told what is done. */
export function SeatControls({ link, frame, turnBased }: InRoom & { turnBased: boolean }) {
  const { room } = frame;
  const [handing, setHanding] = useState<number | null>(null);
  const chosen = handing === null ? undefined : room.seats[handing];
  const seated = room.seats.flatMap((seat) => seat.players);
  const table = shownTable(frame);
  const shown = table === null || !hasTables(room) ? undefined : room.tables[table];
  const elsewhere = room.tables.flatMap((other, number) => (number === table ? [] : other.players));
  const takers = room.players
    .filter((player) => !elsewhere.includes(player.id))
    .filter((player) => !player.bot && player.connected && (turnBased || !seated.includes(player.id)))
    .filter((player) => !chosen?.players.includes(player.id) && !chosen?.owners.includes(player.id))
    .sort((a, b) => Number(seated.includes(a.id)) - Number(seated.includes(b.id)));

  async function hand(seat: number, to: Pick<HandSeat, "player" | "bot">) {
    if (await link.send({ type: "hand_seat", table, seat, ...to })) setHanding(null);
  }

  if (!room.seats.length) return null;
  return (
    <section class="panel">
      <h2>
        {t.play.seats} {shown && <TableBadge table={shown} size="small" />}
      </h2>
      <ul class="players seats">
        {seatsOf(room).map((seat, index) => (
          <li key={index} class={seat.connected ? "" : "away"}>
            <Avatar of={seat} />
            <div>
              <p>
                <bdi>{seat.name}</bdi>
                {seat.handed && <span class="pill">{t.play.standIn}</span>}
                {!seat.connected && <span class="pill">{t.lobby.away}</span>}
              </p>
            </div>
            <div class="buttons">
              {turnBased && !seat.bot && frame.to_act.includes(index) && (
                <Button onClick={() => link.send({ type: "skip", table, seat: index })}>{t.play.skip}</Button>
              )}
              {seat.handed && seat.owners.some((owner) => turnBased || !seated.includes(owner)) && (
                <Button onClick={() => hand(index, {})}>{t.play.giveBack}</Button>
              )}
              <Button onClick={() => setHanding(index)}>{t.play.handOver}</Button>
            </div>
          </li>
        ))}
      </ul>
      {chosen && handing !== null && (
        <Sheet title={t.play.handTo(chosen.name)} onClose={() => setHanding(null)}>
          <p class="hint">{t.play.handHint}</p>
          {takers.map((player) => (
            <Button key={player.id} onClick={() => hand(handing, { player: player.id })}>
              <bdi>{player.name}</bdi>
            </Button>
          ))}
          {!chosen.bot && (
            <Button icon="bot" onClick={() => hand(handing, { bot: "sharp" })}>
              {t.play.aBot}
            </Button>
          )}
        </Sheet>
      )}
    </section>
  );
}
