import { useEffect, useState } from "preact/hooks";
import { allCards, type Card, useGameList } from "../games";
import { getJson } from "../link/api";
import { useChunk } from "../link/useLoaded";
import { recall } from "../preferences";
import { MoveSheet } from "../progress/parts";
import { go, route } from "../route";
import type { RoomInfo } from "../types.gen";
import { Button } from "../ui/Button";
import { Logo, useTitle } from "../ui/Logo";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";
import { CarryOn } from "./CarryOn";
import { GameTile } from "./GameTile";
import { hostClass, hostEvening } from "./hosting";
import { wayBackTo } from "./wayBack";

async function enter(typed: string) {
  const room = await getJson<RoomInfo>(`api/rooms/${encodeURIComponent(typed.replace(/[/.]/g, "") || "-")}`);
  go(`r/${room.code}`);
}

/** An arrow key with nothing focused may well come from a TV's remote control. Only then is the code for one loaded. */
function Remote() {
  const [pressed, setPressed] = useState(false);
  const { value: tv } = useChunk(pressed ? "tv" : undefined, () => import("../tv/TvPage"));
  useEffect(() => {
    const notice = ({ key, target }: KeyboardEvent) => {
      if (target === document.body && /^Arrow/.test(key)) setPressed(true);
    };
    addEventListener("keydown", notice);
    return () => removeEventListener("keydown", notice);
  }, []);
  return tv ? <tv.HomeRemote /> : null;
}

export function Home() {
  const served = useGameList();
  const [moving, setMoving] = useState(false);
  const lastRoom = recall("room");
  const isPlayable = (card: Card) => !!card.load && (served?.some((game) => game.id === card.id) ?? true);
  const first = allCards.find(isPlayable);
  const tiles = allCards.map((card) => <GameTile key={card.id} card={card} playable={isPlayable(card)} />);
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
          {lastRoom && <Button onClick={() => go(`r/${lastRoom}`)}>{wayBackTo(lastRoom)}</Button>}
          <Remote />
        </div>
      </header>
      <main class="shelf" aria-label={t.home.games}>
        <CarryOn cards={allCards.filter(isPlayable)} />
        {tiles[0]}
        {first && (
          <div class="buttons occasions">
            <Button icon="clock" onClick={() => hostEvening(first.id)}>
              {t.home.planEvening}
            </Button>
            <Button icon="people" onClick={() => hostClass(first.id)}>
              {t.home.runClass}
            </Button>
          </div>
        )}
        {tiles.slice(1)}
      </main>
      <footer class="hint">
        <Button kind="quiet" onClick={() => setMoving(true)}>
          {t.home.moveProgress}
        </Button>
        <p>{t.home.credit}</p>
      </footer>
      {moving && <MoveSheet onClose={() => setMoving(false)} />}
    </div>
  );
}
