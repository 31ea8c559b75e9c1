/** The words for running a class. */
export const words = {
  desk: { title: "All tables" },
  setup: { title: "For a class", children: "Set this room up for children" },
};
