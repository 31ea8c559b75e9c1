import type { Slide } from "../../shell/games";
import { CardTile, FlagArt, HeadArt, MowerArt, PlayerArt, WarheadArt } from "./board/art";
import { teach } from "./teach.en";
import type { Types } from "./types";
import { w } from "./words.en";

const CARDS: Record<string, string[]> = {
  ".": ["7H", "2S", "9D", "5S", "AH"],
  '"': ["4C", "8C", "3C", "6C", "9C"],
  "#": ["KS", "QD", "JH", "KD", "QS"],
};

/**
 * Shows one row of tiles. In `pieces`, P is a player and < or > a mower; H hunts, W is the warhead, and a digit is a
 * roll.
 */
function Strip({ tiles, pieces }: { tiles: string; pieces: string }) {
  return (
    <svg class="sg sg-strip seat-0" viewBox="-56 -56 512 112" aria-hidden="true">
      {[...tiles].map((terrain, x) => {
        const piece = pieces[x] ?? " ";
        return (
          <g key={x} transform={`translate(${x * 100} 0)`}>
            <CardTile terrain={terrain} card={CARDS[terrain]?.[x]} />
            {piece === "F" && <FlagArt />}
            {piece === "W" && <WarheadArt />}
            {"PF".includes(piece) && (
              <g class="sg-player">
                <g transform="rotate(90)">
                  <PlayerArt />
                </g>
                <HeadArt of={{ name: "Ada" }} />
              </g>
            )}
            {"<>H".includes(piece) && (
              <g class={`sg-mower ${piece === "H" ? "hunting" : ""}`} transform={`rotate(${piece === "<" ? 270 : 90})`}>
                <MowerArt />
              </g>
            )}
            {/\d/.test(piece) && (
              <g class="sg-threats">
                <rect class="sight" x="-47" y="-47" width="94" height="94" rx="10" />
                <g class="roll sight" transform="scale(1.25)">
                  <rect x="-34" y="-14" width="68" height="28" rx="6" />
                  <text y="9">{w.seen(Number(piece))}</text>
                </g>
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export const slides: Slide<Types>[] = [
  { ...teach.slides.goal, Picture: () => <Strip tiles={'."...'} pieces="F < W" /> },
  { ...teach.slides.moves, Picture: () => <Strip tiles={'..."#'} pieces="P" /> },
  { ...teach.slides.sight, Picture: () => <Strip tiles={"....#"} pieces=">5432" /> },
  { ...teach.slides.hunt, Picture: () => <Strip tiles={'."..#'} pieces="H   P" /> },
  { ...teach.slides.attack, Picture: () => <Strip tiles={'"....'} pieces=" P>" /> },
];
