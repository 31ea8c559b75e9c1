import { useState } from "preact/hooks";
import { cardOf, useGame } from "../games";
import { createRoom, getJson } from "../link/api";
import { useLoaded } from "../link/useLoaded";
import { go } from "../route";
import type { ReplayInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { Logo, useTitle } from "../ui/Logo";
import { Waiting } from "../ui/Waiting";
import { t } from "../words.en";
import { Replay } from "./Replay";

export function ReplayPage({ id }: { id: string }) {
  useTitle(t.replay.title);
  return (
    <div class="room">
      <header class="top-bar">
        <Logo />
        <h1>{t.replay.title}</h1>
        <Button kind="quiet" onClick={() => go("")}>
          {t.toHome}
        </Button>
      </header>
      <main>
        <div class="scroller">
          <DealThenReplay id={id} />
        </div>
      </main>
    </div>
  );
}

/**
 * Offers the deal before the replay. The review and each seat's view give the deal away as surely as the result does,
 * so all of them wait for a tap.
 */
function DealThenReplay({ id }: { id: string }) {
  const [revealed, setRevealed] = useState(false);
  const info = useLoaded(`api/replays/${id}`, getJson<ReplayInfo>);
  const { value: game, error } = useGame(info.value?.game);
  if (!info.value || !game) return <Waiting error={info.error ?? error} />;
  const { game: gameId, names, options, deal, packs } = info.value;
  const card = cardOf(gameId);
  const offer = !game.dealIsTheSecret && (
    <Button kind="primary" onClick={async () => go(`r/${await createRoom(gameId, { options, deal, packs })}`)}>
      {t.replay.playDeal}
    </Button>
  );
  if (revealed) return <Replay id={id} seat={null} offer={offer} />;
  return (
    <article class="game-tile shared-deal replay-offer">
      <div class="cover">{card && <card.Cover />}</div>
      <div class="about">
        <h2>{card?.title}</h2>
        <p>{t.replay.playedBy(names)}</p>
        {offer && <p>{t.replay.tryFirst(names.length)}</p>}
        {offer}
        <Button kind={offer ? "plain" : "primary"} onClick={() => setRevealed(true)}>
          {t.replay.reveal}
        </Button>
      </div>
    </article>
  );
}
