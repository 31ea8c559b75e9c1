import type { Tile } from "../types.gen";

export type Look = Pick<Tile, "number" | "colour" | "shape">;

export const INK = "#221c4a";

export const PAINT: Record<Tile["colour"], { fill: string; pale: string }> = {
  red: { fill: "#ff7166", pale: "#ffe0dc" },
  yellow: { fill: "#ffd23f", pale: "#fff4c9" },
  green: { fill: "#45d483", pale: "#d5f7e2" },
  blue: { fill: "#5cb1ff", pale: "#d9edff" },
};

/** Outlines around the origin, about 46 across. `face` is how far down their visual middle lies. */
export const OUTLINE: Record<Tile["shape"], { path: string; face: number }> = {
  circle: { path: "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0z", face: 0 },
  triangle: { path: "M-3-21q3-5 6 0l22 36q3 6-4 6h-42q-7 0-4-6z", face: 6 },
  square: { path: "M-16-19h32q4 0 4 4v32q0 4-4 4h-32q-4 0-4-4v-32q0-4 4-4z", face: 1 },
  pentagon: { path: "M0-23l23 17-9 27h-28l-9-27z", face: 2 },
  hexagon: { path: "M-12-20h24l12 20.5-12 20.5h-24l-12-20.5z", face: 0 },
};
