/** The masks that the crowd wears, each within a square of 100. No two have the same outline. */
import { INK } from "../../../../shell/robots/paint";

/** A path and its fill. One without a fill is a line, and one in ink or marked `flat` has no outline. */
export type Shape = [path: string, fill?: string, flat?: true];

const WHITE = "#fffdf7";
const PINK = "#ffa9c6";
const RED = "#f2564d";
const ORANGE = "#ff9838";
const YELLOW = "#ffd83d";
const GREEN = "#62cc5c";
const SKY = "#6ec3ff";
const VIOLET = "#a983f5";
const BROWN = "#b97a47";
const GREY = "#b9bfd2";
const CREAM = "#ffe6bd";

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
const pair = (y: number, apart: number, across: number, down = across, middle = 50) =>
  oval(middle - apart, y, across, down) + oval(middle + apart, y, across, down);
const eyes = (y: number, apart = 14, middle = 50): Shape => [pair(y, apart, 5, 6.5, middle), INK];
const smile = (y: number, middle = 50): Shape => [`M${middle - 8} ${y}q8 8 16 0`];

// biome-ignore format: a mask reads best on a few lines
export const MASKS = {
  bunny: [[pair(26, 17, 12, 25), WHITE], [pair(26, 17, 4.5, 15), PINK, true], [oval(50, 68, 35, 28), WHITE], eyes(64),
    [oval(50, 76, 6, 4), PINK, true], ["M50 80v7"]],
  frog: [[oval(50, 65, 46, 29), GREEN], [pair(34, 24, 17), GREEN], [pair(34, 24, 10), WHITE, true], eyes(34, 24),
    ["M24 66q26 22 52 0"]],
  crab: [["M24 66 14 40M76 66l10-26M40 54V38M60 54V38"], ["M14 44C-4 36 2 10 12 6l4 18 10-14c8 12 6 32-12 34z", RED],
    ["M86 44c18-8 12-34 2-38l-4 18-10-14c-8 12-6 32 12 34z", RED], [oval(50, 73, 40, 22), RED],
    [pair(44, 11, 9), WHITE], [pair(44, 11, 3.5), INK], smile(72)],
  ghost: [["M14 94V46C14-4 86-4 86 46v48L74 82 62 94 50 82 38 94 26 82z", WHITE], [pair(42, 15, 7, 10), INK],
    [oval(50, 64, 6, 8), INK]],
  star: [["m50 3 15 29 32 5-23 24 6 34-30-16-30 16 6-34L3 37l32-5z", YELLOW], eyes(50, 11), smile(63)],
  cactus: [["M32 72H18Q4 72 4 56V36q9-12 17 0v18h11M68 62h14q14 0 14-16V24q-9-12-17 0v20H68", GREEN],
    ["M29 94V26C29-2 71-2 71 26v68z", GREEN], eyes(42, 10), smile(57), ["M42 20v4M58 20v4M42 76v5M58 76v5"]],
  panda: [[pair(25, 31, 16), INK], [oval(50, 58, 42, 37), WHITE], [pair(54, 18, 12, 14), INK],
    [pair(53, 17, 4), WHITE, true], [oval(50, 74, 7, 5), INK]],
  teapot: [["M76 46c28-6 26 36-2 34"], ["M24 80Q8 72 3 38h13q4 14 12 16z", SKY], [oval(50, 17, 8), YELLOW],
    [oval(52, 63, 33, 31), SKY], ["M30 38q21-28 43 0z", WHITE], eyes(60, 12, 52), smile(73, 52)],
  fox: [["M10 52 12 5l28 22h20L88 5l2 47 8 10-48 34L2 62z", ORANGE], ["M9 63q28-6 41 28 13-34 41-28L50 92z", WHITE, true],
    ["m19 20 11 10-11 7zM81 20 70 30l11 7z", INK], eyes(54, 17), [oval(50, 87, 7, 6), INK]],
  mushroom: [["M28 52h44l5 34q-27 16-54 0z", CREAM], ["M3 54C3-10 97-10 97 54q-47 10-94 0z", RED],
    [oval(26, 37, 9) + oval(53, 22, 9) + oval(75, 40, 8), WHITE, true], eyes(73, 11)],
  owl: [["M10 8q20 14 40 10 20 4 40-10l-2 56C86 104 14 104 12 64z", BROWN], [pair(50, 19, 18), WHITE],
    [pair(50, 19, 7.5), INK], ["m42 68 8 17 8-17z", YELLOW]],
  rocket: [["M30 56Q6 66 8 95l24-12M70 56q24 10 22 39L68 83", RED], ["M30 88C16 48 32 18 50 3c18 15 34 45 20 85z", WHITE],
    ["M32 26Q40 12 50 3q10 9 18 23z", RED], [oval(50, 54, 15), SKY], [pair(54, 6, 3, 5), INK]],
  mouse: [[pair(30, 26, 22), GREY], [pair(30, 26, 12), PINK, true], ["M20 60c0-32 60-32 60 0q0 22-30 36Q20 82 20 60z", GREY],
    eyes(62, 13), [oval(50, 86, 7, 6), PINK], ["M28 78 6 76M72 78l22-2"]],
  wizard: [["M24 52h52c4 26-12 38-26 46-14-8-30-20-26-46z", WHITE], ["M28 50h44v14q-22 14-44 0z", CREAM, true],
    ["M24 44 58 2l16 42 22 6q-46 12-92 0z", VIOLET], [oval(53, 32, 6), YELLOW, true], [pair(65, 11, 4.5), INK]],
  fish: [["M26 56 3 30v56z", ORANGE], ["M40 32q8-26 32-20l-2 20z", ORANGE], [oval(58, 58, 39, 31), SKY],
    ["M46 36q-10 22 0 44M82 70q6 3 12-2"], [oval(72, 50, 10), WHITE], [oval(74, 50, 4.5), INK]],
  king: [[oval(50, 68, 33, 28), CREAM], ["M16 52 8 10l24 18L50 3l18 25 24-18-8 42z", YELLOW], [oval(50, 38, 6), RED, true],
    [pair(65, 13, 4.5), INK], ["M50 76q-12 14-24 2 12 0 24-4 12 4 24 4-12 12-24-2z", INK]],
  heart: [["M50 95C-24 46 14-14 50 26c36-40 74 20 0 69z", PINK], eyes(48, 16), smile(63)],
  cow: [["M30 30Q10 24 16 3q6 14 22 14M70 30q20-6 14-27-6 14-22 14", YELLOW], [pair(42, 36, 12, 8), INK],
    [oval(50, 52, 30, 34), WHITE], ["M52 19q24 2 27 28-22 6-27-28z", INK], [pair(52, 12, 4.5, 6), INK],
    [oval(50, 78, 32, 17), PINK], [pair(78, 12, 4), INK]],
  moon: [["M60 4C-12 6-12 96 60 96q22 0 34-20C46 84 30 30 60 4z", CREAM], [oval(28, 48, 5, 6.5), INK], ["M28 70q8 9 18 6"]],
  carrot: [["M50 32 22 8l18 2 10-8 10 8 18-2z", GREEN], ["M20 44c0-22 60-22 60 0Q72 76 50 98 28 76 20 44z", ORANGE],
    eyes(50, 12), ["M44 68h12M47 80h6"]],
  duck: [["M44 22q-4-16 8-18-2 10 8 16", YELLOW], [oval(44, 56, 37), YELLOW],
    ["M56 56q24-6 41 0 0 22-41 20-10-10 0-20z", ORANGE], ["M62 66h28"], eyes(42, 12, 48)],
  cloud: [["M24 86C-4 86-4 48 20 46 16 12 62 6 68 36c36-4 40 50 8 50z", "#d8ecff"], eyes(58), smile(70)],
  lion: [["m50 2 12 11 16-3 4 16 14 8-6 16 6 16-14 8-4 16-16-3-12 11-12-11-16 3-4-16-14-8 6-16-6-16 14-8 4-16 16 3z", BROWN],
    [oval(50, 51, 28), YELLOW], eyes(45, 12), ["m43 56 7 8 7-8z", INK], ["M40 68q10 4 10-5 0 9 10 5"]],
  toaster: [["M26 44V22c-10-20 58-20 48 0v22z", CREAM], ["M88 58h9"], ["M8 92V54q0-16 16-16h48q16 0 16 16v38z", VIOLET],
    eyes(60, 15, 48), smile(74, 48)],
} satisfies Record<string, Shape[]>;

export type Mask = keyof typeof MASKS;

const ORDER = Object.keys(MASKS) as Mask[];

/** Returns the mask that a number stands for. The number is public, and says nothing of who wears it. */
export function maskOf(look: number): Mask {
  return ORDER[look % ORDER.length] as Mask;
}
