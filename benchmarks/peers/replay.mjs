// Reads games as JSON, each a deal and its moves, and prints what every seat sees after each move.
import { readFileSync } from "node:fs";
import { apply, SEATS, seenBy, setUp } from "./rules.mjs";

for (const { deal, moves } of JSON.parse(readFileSync(0))) {
  const state = setUp(deal);
  for (const [by, action] of moves) {
    console.log(JSON.stringify(apply(state, by, action) && SEATS.map((seat) => seenBy(state, seat))));
  }
}
