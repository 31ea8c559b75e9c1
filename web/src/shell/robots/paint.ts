import type { Look } from "./parts";

export interface Paint {
  main: string;
  shade: string;
  /** The colour of a hat, which stands out from the head under it. */
  trim: string;
}

export const INK = "#1d1840";
export const STEEL = "#d5d9ec";
export const GOLD = "#ffc93c";

/** The outline of every shape. */
export const OUTLINED = {
  stroke: INK,
  "stroke-width": 3.5,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
} as const;

export const PAINTS: Record<Look["colour"], Paint> = {
  red: { main: "#ff6b66", shade: "#d9414b", trim: "#45d6e0" },
  orange: { main: "#ffa14a", shade: "#e2752a", trim: "#5f9dff" },
  yellow: { main: "#ffdc4f", shade: "#e8ac26", trim: "#ff5f6d" },
  lime: { main: "#bce84f", shade: "#86bb2c", trim: "#b085ff" },
  green: { main: "#45cf83", shade: "#259e63", trim: "#ff8fc4" },
  aqua: { main: "#5ce3e6", shade: "#28afc0", trim: "#ff8c42" },
  blue: { main: "#64a5ff", shade: "#3d74de", trim: "#ffd23f" },
  purple: { main: "#b68cff", shade: "#875ce0", trim: "#a5e34b" },
  pink: { main: "#ff9ccd", shade: "#e566a6", trim: "#4fd6b0" },
  cream: { main: "#fff3dc", shade: "#dcc29a", trim: "#ff5f6d" },
};

/** No person can have this. */
export const BOT_PAINT: Paint = { main: "#a9b1c7", shade: "#7a839e", trim: GOLD };
