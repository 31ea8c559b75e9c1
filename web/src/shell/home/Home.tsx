import { allCards, useGameList } from "../games";
import { getJson } from "../link/api";
import { recall } from "../preferences";
import { go, route } from "../route";
import type { RoomInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { Logo, useTitle } from "../ui/Logo";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";
import { GameTile } from "./GameTile";

async function enter(typed: string) {
  const room = await getJson<RoomInfo>(`api/rooms/${encodeURIComponent(typed.replace(/[/.]/g, "") || "-")}`);
  go(`r/${room.code}`);
}

export function Home() {
  const served = useGameList();
  const lastRoom = recall("room");
  useTitle();
  return (
    <div class="home">
      <header class="hero">
        <div class="hero-words">
          <h1>
            <Logo />
            {t.product}
          </h1>
          <p>{t.home.tagline}</p>
        </div>
        <div class="hero-join">
          {route.value.page === "home" && route.value.wrongAddress && (
            <p class="problem" role="alert">
              {t.home.wrongAddress}
            </p>
          )}
          <TextForm
            kind="code"
            label={t.home.haveCode}
            placeholder={t.home.codeExample}
            button={t.home.join}
            onSubmit={enter}
          />
          {lastRoom && <Button onClick={() => go(`r/${lastRoom}`)}>{t.home.rejoin(lastRoom)}</Button>}
        </div>
      </header>
      <main class="shelf" aria-label={t.home.games}>
        {allCards.map((card) => (
          <GameTile
            key={card.id}
            card={card}
            playable={!!card.load && (served?.some((game) => game.id === card.id) ?? true)}
          />
        ))}
      </main>
      <footer class="hint">{t.home.credit}</footer>
    </div>
  );
}
