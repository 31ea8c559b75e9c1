import type { ClientFrame } from "../link/LiveSocket";
import { remember } from "../preferences";
import { hasOwnDevice, type InRoom, isHost } from "../room";
import type { PlayerView } from "../types.gen";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";
import { mightBe } from "./returning";

export function PlayerSheet({ link, frame, player: who, onClose }: InRoom & { player: PlayerView; onClose(): void }) {
  const player = who.id;
  const place = frame.room.players.indexOf(who);

  async function send(command: ClientFrame) {
    if (!(await link.send(command))) return;
    if (command.type === "rename" && player === frame.you) remember("name", command.name.trim());
    onClose();
  }

  return (
    <Sheet title={t.lobby.manage(who.name)} onClose={onClose}>
      <TextForm
        label={t.lobby.name}
        initial={who.name}
        button={t.lobby.rename}
        onSubmit={(name) => send({ type: "rename", player, name })}
      />
      <Button onClick={() => send({ type: "watch", player, watching: !who.watching })}>
        {who.watching ? t.lobby.sitIn : t.lobby.sitOut}
      </Button>
      {isHost(frame) && place > 0 && (
        <Button onClick={() => send({ type: "move", player, to: place - 1 })}>{t.lobby.moveUp}</Button>
      )}
      {isHost(frame) && hasOwnDevice(who) && player !== frame.you && (
        <Button onClick={() => send({ type: "make_host", player })}>{t.lobby.makeHost}</Button>
      )}
      {isHost(frame) &&
        mightBe(frame.room, who).map((away) => (
          <Button key={away.id} onClick={() => send({ type: "reunite", player: away.id, newcomer: player })}>
            {t.lobby.isReally(away.name)}
          </Button>
        ))}
      {player !== frame.you && (
        <Button kind="danger" onClick={() => send({ type: "remove", player })}>
          {t.lobby.remove}
        </Button>
      )}
    </Sheet>
  );
}
