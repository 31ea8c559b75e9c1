export interface Size {
  width: number;
  height: number;
}

/** Returns the number of columns that lets so many cards be largest on a screen, and how many pixels an em then has. */
export function gridLayout(count: number, cardInEm: Size, screen: Size): { columns: number; em: number } {
  let best = { columns: 1, em: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const em = Math.min(screen.width / columns / cardInEm.width, screen.height / rows / cardInEm.height);
    if (em > best.em) best = { columns, em };
  }
  return best;
}

const [ROBOT_AND_MARGINS, LETTER, MOST_LETTERS] = [3.2, 0.52, 18];

/** Returns about how many em a column needs for the longest of these names. One very long name doesn't shrink the rest. */
export function nameWidth(names: string[]): number {
  return ROBOT_AND_MARGINS + LETTER * Math.min(MOST_LETTERS, Math.max(0, ...names.map(({ length }) => length)));
}
