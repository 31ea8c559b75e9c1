import { useState } from "preact/hooks";
import { cardOf } from "../games";
import { useChunk } from "../link/useLoaded";
import { type InRoom, isHost } from "../room";
import { go } from "../route";
import { Button } from "../ui/Button";
import { PackList } from "../ui/PackList";
import { t } from "../words.en";

export function Packs({ link, frame }: InRoom) {
  const { code, game, packs } = frame.room;
  const [loading, setLoading] = useState(false);
  const workshop = useChunk(loading ? "workshop" : undefined, () => import("../workshop")).value;
  const host = isHost(frame);
  const draw = cardOf(game)?.draw;
  if (!host && !packs.length) return null;
  return (
    <section class="panel">
      <h2>{t.packs.title}</h2>
      <PackList packs={packs} onRemove={host ? (name) => link.send({ type: "remove_pack", name }) : undefined} />
      {host && (
        <div class="buttons">
          <Button icon="plus" onClick={() => setLoading(true)}>
            {t.packs.load}
          </Button>
          {draw && <Button onClick={() => go(`edit/${game}?room=${code}`)}>{draw}</Button>}
          <Button kind="quiet" onClick={() => go(`print/${game}?room=${code}`)}>
            {t.home.print}
          </Button>
        </div>
      )}
      {workshop && (
        <workshop.PackSheet
          game={game}
          taken={packs.map(({ name }) => name)}
          send={workshop.uploader(code)}
          onClose={() => setLoading(false)}
        />
      )}
    </section>
  );
}
