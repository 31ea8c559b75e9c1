// The game on boardgame.io, with its default store, which is memory.
import { createRequire } from "node:module";
import { apply, seenBy, setUp } from "./rules.mjs";

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const act = ({ G, playerID }, action) => (apply(G, Number(playerID), action) ? undefined : INVALID_MOVE);
const game = {
  name: "runaway",
  setup: () => setUp(),
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { act: { move: act, client: false, redact: true }, start: { move: () => setUp(), client: false } },
  playerView: ({ G, playerID }) => seenBy(G, Number(playerID)),
};

const server = Server({ games: [game], origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ...more) => listen(port, "127.0.0.1", ...more);
const { appServer } = await server.run(0);
console.log(`http://127.0.0.1:${appServer.address().port}`);
