import { useRef } from "preact/hooks";
import type { Effect } from "../../../shell/sound/effect";
import { play } from "../../../shell/sound/play";
import { Announcer } from "../arena/Announcer";
import type { Overlay } from "../canvas/crowd";
import { BLUE, RED } from "../canvas/ink";
import { Stage, useViewport } from "../canvas/Stage";
import { caughtIn, nameOf, tilesToGo } from "../lookup";
import { Hud } from "../parts/Hud";
import { useRise } from "../parts/useSounds";
import { sounds } from "../sounds";
import type { Arena, Scene } from "../types";

/** In a larger crowd, names that can be read across a room would cover each other. */
const MOST_NAMED = { race: 20, stealth: 30 };
const NAMED_TICKS = 45;
const MURMUR_TICKS = 8;

export function ArenaStage(props: Scene<Arena>) {
  const { view, seats, now } = props;
  const viewport = useViewport(view, true);
  useMurmur(view);
  const named = worthNaming(view);
  const overlay: Overlay = {
    smallestWords: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    label({ id, role }) {
      const friend = caughtIn(view, seats, id);
      if (friend) return { text: friend.name, colour: RED };
      return named(id) ? { text: nameOf(view, seats, id), colour: role === "officer" ? BLUE : "#26404acc" } : undefined;
    },
  };
  return (
    <div class="uc-tv">
      <Hud {...props} />
      <Stage viewport={viewport} view={view} now={now} overlay={overlay}>
        <Announcer {...props} />
      </Stage>
    </div>
  );
}

/** Names everyone, or in a crowd the Officers, whoever leads a race, and those who are in the news. */
function worthNaming({ board, pieces, log, tick }: Arena): (piece: number) => boolean {
  const playing = pieces.filter(({ doing }) => doing === "playing" || doing === "returning");
  if (playing.length <= MOST_NAMED[board.track ? "race" : "stealth"]) return () => true;
  const news = log.filter((each) => tick - each.tick < NAMED_TICKS).flatMap(({ piece, by }) => [piece, by]);
  const [leader] = board.track
    ? playing.sort((a, b) => (tilesToGo(board, a.at) ?? 0) - (tilesToGo(board, b.at) ?? 0))
    : [];
  return (piece) => pieces[piece]?.role === "officer" || piece === leader?.id || news.includes(piece);
}

/** Plays the crowd's handshakes and fake throws, which Robots and people make alike. Only the TV does. */
function useMurmur({ pieces, balls, tick }: Arena): void {
  const last = useRef(0);
  function murmur(sound: Effect) {
    if (tick < last.current + MURMUR_TICKS) return;
    last.current = tick;
    play(sound);
  }
  const faking = pieces.filter(({ id }) => !balls.some(({ by }) => by === id));
  const latestFake = useRef(0);
  latestFake.current = Math.max(latestFake.current, ...faking.map(({ swung }) => (swung === tick ? tick : 0)));
  useRise(latestFake.current, () => murmur(sounds.fakeThrow));
  useRise(pieces.filter(({ shaking }) => shaking !== null).length, () => murmur(sounds.handshake));
}
