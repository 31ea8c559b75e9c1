import type { Slide } from "../../shell/games";
import { BeamArt, FacingArt, FlagArt, MowerArt, PlayerArt, WarheadArt } from "./board/art";
import { TileArt } from "./board/terrain";
import { Chance } from "./play/PlanMarks";
import { teach } from "./teach.en";
import type { Types } from "./types";
import { w } from "./words.en";

/**
 * Shows one row of tiles. In `pieces`, P is a player and < or > a mower; H hunts, W is the warhead, and a digit is a
 * roll, in the beam of a mower on the first tile.
 */
function Strip({ tiles, pieces }: { tiles: string; pieces: string }) {
  const place = (x: number) => `translate(${x * 100} 0)`;
  return (
    <svg class="sg sg-strip seat-0" viewBox="-56 -60 512 120" aria-hidden="true">
      {[...tiles].map((terrain, x) => (
        <g key={x} transform={place(x)}>
          <TileArt terrain={terrain} x={x} y={0} />
        </g>
      ))}
      <g transform="rotate(90)">
        <BeamArt needed={(pieces.match(/\d/g) ?? []).map(Number)} />
      </g>
      {[...pieces].map((piece, x) => (
        <g key={`piece ${x}`} transform={place(x)}>
          {piece === "F" && <FlagArt />}
          {piece === "W" && <WarheadArt />}
          {"PF".includes(piece) && (
            <g class="sg-player" transform={piece === "F" ? "translate(12 4) scale(.9)" : undefined}>
              <PlayerArt of={{ name: "Ada" }} mood={pieces.includes("H") ? "shocked" : "calm"} />
              <g transform="rotate(90)">
                <FacingArt />
              </g>
            </g>
          )}
          {"<>H".includes(piece) && (
            <g class={`sg-mower ${piece === "H" ? "hunting" : ""}`} transform={`rotate(${piece === "<" ? 270 : 90})`}>
              <MowerArt />
            </g>
          )}
          {/\d/.test(piece) && <Chance kind="risky" text={w.seen(Number(piece))} />}
        </g>
      ))}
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
