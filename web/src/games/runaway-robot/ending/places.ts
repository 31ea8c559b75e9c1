/** Where people stand in the ending, as transforms from the middle of its box. Each is 6.4 by 13 em at full size. */

const WIDTH = 6.6;
const at = (x: number, y: number, scale: number) => `translate(${x}em, ${y}em) scale(${scale})`;
const offCentre = (index: number, count: number) => index - (count - 1) / 2;

export interface Place {
  "--wide": string;
  "--tall": string;
}

/** They have the box to themselves. */
export function inFront(index: number, count: number): Place {
  const wide = at(offCentre(index, count) * Math.min(9, 34 / count), 0, 1);
  if (count <= 3) {
    const scale = Math.min(1.4, 18 / count / WIDTH);
    return { "--wide": wide, "--tall": at(offCentre(index, count) * WIDTH * scale, 0, scale) };
  }
  const above = Math.ceil(count / 2);
  const [across, y] = index < above ? [offCentre(index, above), -5.5] : [offCentre(index - above, count - above), 5.5];
  return { "--wide": wide, "--tall": at(across * 6, y, 0.82) };
}

/** They leave the middle to the Runaway: to either side of it, or in a row beneath. */
export function aside(index: number, count: number): Place {
  const left = Math.ceil(count / 2);
  const scale = Math.min(0.9, 11.6 / left / WIDTH);
  const x =
    index < left
      ? -11.2 + offCentre(index, left) * WIDTH * scale
      : 11.2 + offCentre(index - left, count - left) * WIDTH * scale;
  const small = Math.min(0.72, 18 / count / WIDTH);
  return {
    "--wide": at(x, 6.5 * (1 - scale), scale),
    "--tall": at(offCentre(index, count) * Math.min(6, 18 / count), 11 - 6.5 * small, small),
  };
}
