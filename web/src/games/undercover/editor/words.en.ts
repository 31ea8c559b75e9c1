export const w = {
  title: "My garden",
  garden: "The garden",
  brush: "Draw with",
  off: { label: "Hole", hint: "Tap a tile to take it away." },
  digit: (digit: number) => `Tap a tile to make it ${digit}. With a keyboard, just type along the rows.`,
  noTile: "no tile",
  shuffle: "Shuffle the digits",
  count: "Number them from 1",
  whole: "Cards read the whole number",
  wholeHint: "Otherwise they read its last digit.",
};
