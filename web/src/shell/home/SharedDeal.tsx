import { cardOf } from "../games";
import { createRoom } from "../link/api";
import { go } from "../route";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Logo";
import { t } from "../words.en";
import { startAlone } from "./playNow";

interface Shared {
  game: string;
  options: unknown;
  deal: unknown;
  seats: number;
}

/** The link holds the whole deal, so it needs nothing stored and never expires. */
export function dealPath(shared: Shared): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(shared)));
  return `#deal=${btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function read(packed: string): Shared | null {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

async function play({ game, options, deal, seats }: Shared): Promise<void> {
  const code = await createRoom(game, { options, deal });
  if (seats === 1) await startAlone(code, null);
  else go(`r/${code}`);
}

export function SharedDeal({ packed }: { packed: string }) {
  const shared = read(packed);
  const card = cardOf(shared?.game ?? "");
  useTitle(card?.title);
  return (
    <main class="centred">
      <article class="game-tile shared-deal">
        <div class="cover">{card && <card.Cover />}</div>
        <div class="about">
          <h1>{card?.title ?? t.product}</h1>
          <p>{card ? t.sharedDeal.invitation : t.sharedDeal.broken}</p>
          <div class="buttons">
            {shared && card && (
              <Button kind="primary" icon="play" onClick={() => play(shared)}>
                {t.sharedDeal.play}
              </Button>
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
