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
