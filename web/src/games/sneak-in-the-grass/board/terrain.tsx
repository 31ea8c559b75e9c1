/** The lawn, drawn about the middle of a tile of 100 units. */
import { SUITS } from "../words.en";

/** The top of a wall is drawn this far above its foot. */
export const WALL_HEIGHT = 24;

export function TurfArt({ terrain, x, y }: { terrain: string; x: number; y: number }) {
  const scatter = (x * 7 + y * 13 + x * y) % 9;
  return (
    <>
      <rect class={`sg-turf ${x % 2 ? "with" : "against"}`} x="-50" y="-50" width="100.6" height="100.6" />
      {y % 2 === 1 && <rect class="sg-crosscut" x="-50" y="-50" width="100" height="100" />}
      {terrain === '"' && <rect class="sg-rough" x="-48" y="-44" width="96" height="92" rx="22" />}
      {terrain === "." && (
        <path
          class="sg-clippings"
          transform={`translate(${scatter * 7 - 30} ${((scatter * 4) % 9) * 7 - 24})`}
          d="M-6 0l-3-7M0 0v-9M6 0l3-7"
        />
      )}
    </>
  );
}

/** A wall that is `joined` to one below it shows no face. */
export function WallArt({ joined }: { joined?: boolean }) {
  return (
    <g class="sg-wall">
      <path class="shadow" d={joined ? "M48-42h10v100H48z" : "M-42-42H58V58H-42z"} />
      <path class="face" d="M-50-50H50V50H-50z" />
      <path class="stones" d="M-47 21h29v12h-29zM-14 21h36v12h-36zM26 21h21v12H26zM-47 37h44v10h-44zM1 37h46v10H1z" />
      <path class="top" d={`M-50-54H50V${joined ? 50 : 17}H-50z`} />
      <path class="slabs" d="M-44-48h48v26h-48zM-10-14h54v25h-54z" />
      <path class="slabs worn" d="M12-48h32v26H12zM-44-14h26v25h-26z" />
      {joined && <path class="slabs worn" d="M-44 19h56v20h-56zM20 19h24v20H20z" />}
    </g>
  );
}

const BACK = "M0 30V-8Q-2-34-10-52-14-30-13-10-18-34-30-48-27-26-27-6-34-26-46-36-40-8-42 30z";
const FRONT = "M1 46V16Q-2-4-6-18-12 0-12 18-17-2-26-16-26 4-25 20-34 2-48-6-40 18-40 40-22 48 1 46z";

/** Draws tall grass in two halves, which lean apart when someone is in it. */
export function TuftArt({ parted }: { parted?: boolean }) {
  return (
    <g class={`sg-tuft ${parted ? "parted" : ""}`} transform="translate(0 44)">
      {["scale(1)", "scale(-1 .92)"].map((side) => (
        <g key={side} transform={side}>
          <g class="half">
            <path class="back" transform="translate(0 -44)" d={BACK} />
            <path transform="translate(0 -44)" d={FRONT} />
          </g>
        </g>
      ))}
    </g>
  );
}

/** Draws the blades that stand in front of someone in the grass. */
export function FringeArt() {
  return (
    <g class="sg-tuft">
      <path d="M-38 46q0-18-8-32 13 8 17 20 0-14-3-26 11 12 13 28 2-10 7-18 4 10 4 20 4-10 9-16 3 8 4 16 3-12 9-20 2 10 2 18 4-16 14-27-3 13-2 25 6-12 17-18-7 14-7 30z" />
    </g>
  );
}

/** Draws one tile whole, where it is not part of a board. */
export function TileArt(props: { terrain: string; x: number; y: number }) {
  return (
    <>
      <TurfArt {...props} />
      {props.terrain === "#" && <WallArt />}
      {props.terrain === '"' && <TuftArt />}
    </>
  );
}

export function CardArt({ card }: { card: string }) {
  return (
    <g class={`sg-card ${/[HD]$/.test(card) ? "red" : ""}`}>
      <rect x="-36" y="-47" width="72" height="94" rx="9" />
      <text y="-8">{card === "joker" ? "" : card.slice(0, -1)}</text>
      <text y={card === "joker" ? 14 : 34}>{`${SUITS[card.slice(-1)] ?? "★"}\ufe0e`}</text>
    </g>
  );
}
