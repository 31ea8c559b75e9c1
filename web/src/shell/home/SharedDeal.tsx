import { fromBase64Url, toBase64Url } from "../base64";
import { cardOf } from "../games";
import { createRoom, refit } from "../link/api";
import { go } from "../route";
import type { SentPack } from "../types.gen";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Logo";
import { t } from "../words.en";
import { startAlone } from "./playNow";

export interface Shared {
  game: string;
  options?: unknown;
  deal?: unknown;
  /** A drawing from the editor, or the cards that the deal needs. */
  pack?: SentPack;
  title?: string;
  /** The number of seats for people. */
  seats: number;
  bots?: string[];
}

/** Returns the path of a link that holds the whole deal, so that it needs nothing stored and never expires. */
export function dealPath(shared: Shared): string {
  return `#deal=${toBase64Url(new TextEncoder().encode(JSON.stringify(shared)))}`;
}

export function unpacked(packed: string): Shared | null {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64Url(packed)));
  } catch {
    return null;
  }
}

async function roomFor({ game, options, deal, pack }: Shared): Promise<string> {
  if (pack) return createRoom(game, { options, deal, packs: [pack] });
  // Its options may name a level that only the sender has. The deal is the whole board, so it can do without.
  return createRoom(game, { options: await refit(game, options, []), deal });
}

export async function hostShared(shared: Shared): Promise<void> {
  go(`r/${await roomFor(shared)}`);
}

/** Opens a room with a shared deal, and resolves to its code. */
export async function playShared(shared: Shared): Promise<string> {
  const code = await roomFor(shared);
  if (shared.seats === 1) await startAlone(code, { bots: shared.bots ?? [] });
  else go(`r/${code}`);
  return code;
}

export function SharedDeal({ packed }: { packed: string }) {
  const shared = unpacked(packed);
  const card = cardOf(shared?.game ?? "");
  useTitle(card?.title);
  return (
    <main class="centred">
      <article class="game-tile shared-deal">
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h1>{card?.title ?? t.product}</h1>
          <p>
            {!card
              ? t.sharedDeal.broken
              : shared?.pack
                ? t.sharedDeal.drawn(String(shared.title))
                : t.sharedDeal.invitation}
          </p>
          <div class="buttons">
            {shared && card && (
              <Button kind="primary" icon="play" onClick={() => playShared(shared)}>
                {t.sharedDeal.play}
              </Button>
            )}
            {shared?.pack && card && (
              <>
                <Button onClick={() => hostShared(shared)}>{t.home.host}</Button>
                <Button onClick={() => go(`edit/${card.id}#deal=${packed}`)}>{t.sharedDeal.edit}</Button>
              </>
            )}
            <Button kind="quiet" onClick={() => go("")}>
              {t.toHome}
            </Button>
          </div>
        </div>
      </article>
    </main>
  );
}
