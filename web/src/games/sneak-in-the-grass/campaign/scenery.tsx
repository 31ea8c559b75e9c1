/** The five parts of the garden, each 360 wide and 420 high. The path is drawn over them, and keeps clear of things. */
import type { ComponentChildren } from "preact";

type Place = [x: number, y: number];

function At({ places, children }: { places: Place[]; children: ComponentChildren }) {
  return (
    <>
      {places.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {children}
        </g>
      ))}
    </>
  );
}

const row = (from: number, y: number, count: number, apart: number): Place[] =>
  Array.from({ length: count }, (_, place) => [from + place * apart, y + (place % 2) * 4]);

const tuft = (colour: string) => <path d="M-14 0l-3-17 8 9 1-17 6 14 5-16 3 16 7-12v15l7-7-3 15z" fill={colour} />;

const flower = (colour: string) => (
  <>
    <path d="M0 0v-14M0-2l-5-6M0-2l5-6" stroke="#57b85a" stroke-width="2.5" stroke-linecap="round" />
    <path d="M-6-24l3 4 3-5 3 5 3-4v7a6 6 0 0 1-12 0z" fill={colour} />
  </>
);

const mower = (eye: string) => (
  <g stroke="#10181a" stroke-width="1.5" stroke-linejoin="round">
    <path d="M-17-4v-8q2-11 18-11h8q9 1 9 19z" fill="#4b565c" />
    <path d="M-13-18l13 2-2 5h-12z" fill={eye} />
    <path d="M-12-3a4 4 0 1 0 0-.1M5-4a6 6 0 1 0 0-.1" fill="#232b2e" />
  </g>
);

const prowler = (
  <>
    <path d="M-12-15l-62-10v28z" fill="#ff3b3055" />
    {mower("#ff3b30")}
  </>
);

const tree = (leaves: string) => (
  <>
    <path d="M-4 0l1-24h6L4 0z" fill="#7a5233" />
    <path d="M-16-18a13 13 0 0 1-1-24 17 17 0 0 1 34 0 13 13 0 0 1-1 24z" fill={leaves} />
    <path d="M-10-32h.1M4-44h.1M12-28h.1" stroke="#ff6b57" stroke-width="6" stroke-linecap="round" />
  </>
);

const stripes = (colour: string, across: string) => (
  <path d={across} stroke={colour} stroke-width="30" stroke-dasharray="30" />
);
const MOWN = Array.from({ length: 14 }, (_, place) => `M0 ${15 + 30 * place}h360`).join("");

const frontLawn = (
  <>
    <rect width="360" height="420" fill="#8fce6a" />
    {stripes("#9fd97a", MOWN)}
    <At places={row(8, 0, 22, 16.4).map(([x]) => [x, 30])}>
      <path d="M-5 0v-20l5-6 5 6V0zM-9-17h18v4H-9zM-9-8h18v4H-9z" fill="#fffdf5" />
    </At>
    <path d="M268 78V36h72v42z" fill="#fbeed2" />
    <path d="M260 38l44-32 18 13V8h10v18l16 12z" fill="#d9573f" />
    <path d="M296 78V50h16v28zM274 48h15v14h-15zM319 48h15v14h-15z" fill="#3f7df0" />
    <At places={[[250, 204]]}>{prowler}</At>
    <At
      places={[
        [34, 204],
        [326, 328],
      ]}
    >
      {tree("#3c9a4d")}
    </At>
    <At places={row(150, 316, 4, 24)}>{flower("#fff")}</At>
  </>
);

const flowerBeds = (
  <>
    <rect width="360" height="420" fill="#6fbf63" />
    <path d="M110 200h220M30 318h220" stroke="#6b4429" stroke-width="26" stroke-linecap="round" />
    <At places={row(112, 202, 5, 48)}>{flower("#ff5d8f")}</At>
    <At places={row(136, 202, 5, 48)}>{flower("#ffd93c")}</At>
    <At places={row(32, 320, 5, 48)}>{flower("#b388ff")}</At>
    <At places={row(56, 320, 5, 48)}>{flower("#ff7a45")}</At>
    <path
      d="M16 78V38l40-24 40 24v40zM16 38h80M16 58h80M36 26v52M56 14v64M76 26v52"
      fill="#bfeaf2"
      stroke="#fff"
      stroke-width="3"
      stroke-linejoin="round"
    />
    <At
      places={[
        [26, 76],
        [46, 78],
        [66, 76],
        [86, 78],
      ]}
    >
      {flower("#ff5d8f")}
    </At>
  </>
);

const wildMeadow = (
  <>
    <rect width="360" height="420" fill="#b5cf5c" />
    <At places={[...row(150, 208, 5, 27), ...row(250, 330, 5, 25), ...row(8, 418, 9, 28), ...row(236, 80, 5, 29)]}>
      {tuft("#4d9a3f")}
    </At>
    <path d="M14 194q4-20 44-18t66 6 6 26-70 6-46-20z" fill="#58b7e6" stroke="#e9f4c7" stroke-width="3" />
    <path d="M34 196q8-4 16 0M92 203q8-4 16 0" stroke="#fff" stroke-width="2" fill="none" />
    <path d="M64 192h12a5 5 0 1 1 8-2l5 1-5 2q-1 9-11 8t-9-9z" fill="#fff6c9" />
    <path
      d="M110 326v-22h104v22zM110 315h104M136 304v11M162 304v11M188 304v11M123 315v11M149 315v11M175 315v11M201 315v11"
      fill="#c9c4b4"
      stroke="#7d776a"
      stroke-width="1.5"
    />
    <At
      places={[
        [164, 210],
        [220, 212],
        [236, 332],
        [290, 334],
        [50, 420],
        [150, 422],
        [250, 82],
      ]}
    >
      {flower("#e8402f")}
    </At>
    <At places={[[312, 66]]}>{tree("#2f7f45")}</At>
  </>
);

const toolShed = (
  <>
    <rect width="360" height="420" fill="#c99f68" />
    <At places={[...row(20, 104, 7, 53), ...row(44, 226, 6, 55), ...row(16, 344, 7, 54), ...row(100, 408, 5, 55)]}>
      <path d="M0 0h.1M9 5h.1M-6 7h.1" stroke="#a87f4c" stroke-width="4" stroke-linecap="round" />
    </At>
    <path d="M20 80V34l38-18 38 18v46zM35 28v52M81 28v52" fill="#8a5a36" stroke="#63402a" stroke-width="2" />
    <path d="M13 37l45-22 45 22" fill="none" stroke="#3d4a50" stroke-width="7" stroke-linecap="round" />
    <path d="M46 80V44h24v36z" fill="#2c2018" />
    <At
      places={[
        [150, 212],
        [196, 208],
        [306, 212],
      ]}
    >
      <g transform="rotate(-12)">{mower("#20272a")}</g>
      <path d="M2-28q-6-5 0-9t0-9" stroke="#f3ead9" stroke-width="3" fill="none" stroke-linecap="round" />
    </At>
    <path
      d="M176 308h48a11 11 0 0 1 20-2h-10v10h10a11 11 0 0 1-20-1h-48a3 3 0 0 1 0-7z"
      fill="#e6ebee"
      stroke="#4b565c"
      stroke-width="2"
      stroke-linejoin="round"
    />
    <At
      places={[
        [36, 330],
        [66, 332],
        [96, 330],
      ]}
    >
      <At places={[[0, -14]]}>{flower("#ffd93c")}</At>
      <path d="M-8 0l-2-12h-2v-5h24v5h-2L8 0z" fill="#c4552f" />
    </At>
  </>
);

const walledGarden = (
  <>
    <rect width="360" height="420" fill="#25584b" />
    {stripes("#2a6253", MOWN)}
    <At places={[0, 10].flatMap((y) => row(96 + 1.5 * y, 0, 9, 30).map(([x]): Place => [x, y]))}>
      <rect width="30" height="10" fill="#8d8aa3" stroke="#56536b" stroke-width="1.5" />
    </At>
    <path d="M322 32a22 22 0 1 0 20 32 19 19 0 0 1-20-32z" fill="#fff3b8" />
    <path d="M150 200h70q-3 14-35 14t-35-14zM182 200v-16h6v16z" fill="#b9b6cc" />
    <path
      d="M185 184q-10-20-24 12M185 184q10-20 24 12"
      stroke="#8fdcff"
      stroke-width="3"
      fill="none"
      stroke-linecap="round"
    />
    <At
      places={[
        [36, 212],
        [84, 212],
        [270, 330],
        [324, 330],
      ]}
    >
      <path d="M-15-6L0-40 15-6z" fill="#4fae6a" />
      <path d="M-7 2l-2-8H9L7 2z" fill="#b9b6cc" />
    </At>
    <At places={[[210, 326]]}>{prowler}</At>
    <At
      places={[
        [120, 186],
        [250, 192],
        [270, 178],
        [100, 306],
        [280, 60],
        [20, 400],
        [130, 404],
      ]}
    >
      <circle r="2.5" fill="#fff08a" />
    </At>
  </>
);

export const SCENERY = [frontLawn, flowerBeds, wildMeadow, toolShed, walledGarden];
