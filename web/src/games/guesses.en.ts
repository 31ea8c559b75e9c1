import { listOfNames } from "../shell/wording";

export const w = {
  title: "What the watchers guessed",
  made: (names: string[], guessed: string) => `${listOfNames(names)} ${guessed}.`,
  right: (people: number) => (people > 1 ? "Right: 1 point each!" : "Right: 1 point!"),
  wrong: "Wrong.",
};
