/** Above this luminance black has more contrast than white. The better of the two is never under 4.5 to 1. */
const LIGHT = 0.179;

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const level = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Returns a style that sets `--table` to a table's colour, and `--on-table` to one that can be read on it. */
export function tableColours({ colour }: { colour: string }) {
  return { "--table": colour, "--on-table": luminance(colour) > LIGHT ? "#000" : "#fff" };
}
