/** The TV's own words. */
export const words = {
  findTable: "Find your table",
  finished: (done: number, count: number) => `${done} of ${count} tables finished`,
  allFinished: "Every table has finished",
  contest: "Same deal at every table. No peeking!",
  followHint: "Click a table, or use the arrow keys, to watch it.",
  watch: (table: string) => `Watch ${table}`,
  allTables: "All tables",
  earlier: "Previous table",
  later: "Next table",
  here: (count: number) => `${count} here`,
  page: (page: number, count: number) => `Page ${page + 1} of ${count}`,
  points: "Points",
  askHost: "To join, ask the host.",
};
